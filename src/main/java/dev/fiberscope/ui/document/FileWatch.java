package dev.fiberscope.ui.document;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/**
 * Tells when files change. It looks at them five times a second, since the system's own watch sees
 * neither through a link nor into a recreated folder, and takes two seconds on macOS.
 */
public final class FileWatch implements AutoCloseable {
  private static final long PERIOD_MILLIS = 200;

  /** Editors save in several writes, and a file is not worth reading until they are over. */
  private static final long QUIET_MILLIS = 40;

  private final Map<Path, String> stamps = new ConcurrentHashMap<>();
  private final Thread thread;

  /** The listener is called, on the watch's own thread, with the files that changed. */
  public FileWatch(Consumer<Set<Path>> listener) {
    thread = Thread.ofPlatform().name("file-watch").daemon().start(() -> poll(listener));
  }

  /** Watches these files from now on, and no others. */
  public void watch(Set<Path> files) {
    stamps.keySet().retainAll(files);
    files.forEach(file -> stamps.computeIfAbsent(file, FileWatch::stampOf));
  }

  @Override
  public void close() {
    thread.interrupt();
  }

  private void poll(Consumer<Set<Path>> listener) {
    try {
      while (true) {
        Thread.sleep(PERIOD_MILLIS);
        Set<Path> changed = new HashSet<>();
        while (noteChanges(changed)) {
          Thread.sleep(QUIET_MILLIS);
        }
        if (!changed.isEmpty()) {
          listener.accept(changed);
        }
      }
    } catch (InterruptedException _) {
      // That is how the watch is closed.
    }
  }

  private boolean noteChanges(Set<Path> changed) {
    Set<Path> now = new HashSet<>();
    stamps.replaceAll(
        (file, known) -> {
          String stamp = stampOf(file);
          if (!stamp.equals(known)) {
            now.add(file);
          }
          return stamp;
        });
    changed.addAll(now);
    return !now.isEmpty();
  }

  private static String stampOf(Path file) {
    try {
      BasicFileAttributes found = Files.readAttributes(file, BasicFileAttributes.class);
      return found.fileKey() + " " + found.size() + " " + found.lastModifiedTime();
    } catch (IOException _) {
      return "";
    }
  }
}
