package dev.fiberscope.script.source;

import com.caoccao.javet.swc4j.Swc4j;
import com.caoccao.javet.swc4j.interfaces.ISwc4jLibLoadingListener;
import java.io.File;
import java.net.URISyntaxException;

/**
 * Has swc4j load the native library that the build unpacked beside its jar. Left alone, it writes
 * 20 MB at each start into a temporary folder, which a second user of the machine cannot share.
 */
record UnpackedLibrary(File folder) implements ISwc4jLibLoadingListener {
  static UnpackedLibrary besideJar() {
    try {
      var jar = new File(Swc4j.class.getProtectionDomain().getCodeSource().getLocation().toURI());
      return new UnpackedLibrary(new File(jar.getParentFile(), "native"));
    } catch (URISyntaxException impossible) {
      throw new IllegalStateException(impossible);
    }
  }

  @Override
  public File getLibPath() {
    return isDeploy() ? ISwc4jLibLoadingListener.super.getLibPath() : folder;
  }

  /** Tests run from Maven's repository, where nothing is unpacked. */
  @Override
  public boolean isDeploy() {
    return !folder.isDirectory();
  }
}
