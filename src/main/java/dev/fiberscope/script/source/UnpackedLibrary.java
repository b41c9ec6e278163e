package dev.fiberscope.script.source;

import com.caoccao.javet.swc4j.Swc4jLibLoadingListener;
import com.caoccao.javet.swc4j.interfaces.ISwc4jLibLoadingListener;
import java.io.File;

/**
 * Has swc4j load the native library that the build unpacked beside our jar. Left alone, it writes
 * 20 MB at each start into a temporary folder, which a second user of the machine cannot share.
 */
record UnpackedLibrary(File folder) implements ISwc4jLibLoadingListener {
  /** It goes by the class path, since a class from an AOT cache may not know its own jar. */
  static UnpackedLibrary besideJar() {
    String jar = System.getProperty("java.class.path").split(File.pathSeparator, 2)[0];
    return new UnpackedLibrary(
        new File(new File(jar).getAbsoluteFile().getParentFile(), "lib/native"));
  }

  @Override
  public File getLibPath() {
    return isDeploy() ? new Swc4jLibLoadingListener().getLibPath() : folder;
  }

  /** Tests run from Maven's repository, where nothing is unpacked. */
  @Override
  public boolean isDeploy() {
    return !folder.isDirectory();
  }
}
