package dev.fiberscope.ui.document;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.ClosedWatchServiceException;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;

/** Tells when files beside the open program change. It sleeps until the system wakes it. */
public final class FolderWatch implements AutoCloseable {
  /** Editors save in several writes, and a file is not worth reading until they are over. */
  private static final long QUIET_MILLIS = 40;

  private final WatchService service;

  /**
   * Starts to watch.
   *
   * @param onChange is called, on the watch's own thread, with the files that changed
   */
  public FolderWatch(Set<Path> folders, Consumer<Set<Path>> onChange) throws IOException {
    service = FileSystems.getDefault().newWatchService();
    for (Path folder : folders) {
      folder.register(
          service, StandardWatchEventKinds.ENTRY_CREATE, StandardWatchEventKinds.ENTRY_MODIFY);
    }
    Thread.ofVirtual().start(() -> watch(onChange));
  }

  private void watch(Consumer<Set<Path>> onChange) {
    try {
      while (true) {
        Set<Path> changed = new HashSet<>();
        WatchKey first = service.take();
        Thread.sleep(QUIET_MILLIS);
        for (WatchKey key = first; key != null; key = service.poll()) {
          for (WatchEvent<?> event : key.pollEvents()) {
            if (event.context() instanceof Path name) {
              changed.add(((Path) key.watchable()).resolve(name));
            }
          }
          key.reset();
        }
        onChange.accept(changed);
      }
    } catch (ClosedWatchServiceException | InterruptedException _) {
      // Closing the service is how the watch is ended.
    }
  }

  @Override
  public void close() {
    try {
      service.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
