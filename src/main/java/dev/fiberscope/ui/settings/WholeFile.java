package dev.fiberscope.ui.settings;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;

/** Writes a file so that a crash or a full disk leaves the old text or the new, never a part. */
public final class WholeFile {
  private WholeFile() {}

  public static void write(Path file, String text) throws IOException {
    boolean exists = Files.exists(file);
    Path target = exists ? file.toRealPath() : file;
    if (exists && !Files.isWritable(target)) {
      throw new AccessDeniedException(file.toString());
    }
    Path partial = target.resolveSibling("." + UUID.randomUUID() + ".tmp");
    try {
      Files.write(partial, text.getBytes(UTF_8));
      var permissions = Files.getFileAttributeView(target, PosixFileAttributeView.class);
      if (exists && permissions != null) {
        Files.setPosixFilePermissions(partial, permissions.readAttributes().permissions());
      }
      Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(partial);
    }
  }
}
