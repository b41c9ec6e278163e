package dev.fiberscope.ui.session;

import dev.fiberscope.simulation.RunErrorException;
import dev.fiberscope.ui.document.FolderWatch;
import dev.fiberscope.ui.document.Saved;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;

/** Follows the open program, its imports and its lessons as they change on disk. */
final class DiskChanges {
  private final Session session;
  private final Library library;
  private @Nullable FolderWatch watch;

  DiskChanges(Session session, Library library) {
    this.session = session;
    this.library = library;
  }

  void watch() {
    stopWatching();
    Set<Path> folders =
        Stream.concat(
                library.lessonFiles(),
                Stream.ofNullable(session.document().saved().getValue().file()))
            .map(Path::getParent)
            .collect(Collectors.toSet());
    if (!folders.isEmpty()) {
      library.attempt(
          () ->
              watch =
                  new FolderWatch(
                      folders, changed -> Platform.runLater(() -> changedOnDisk(changed))));
    }
  }

  void stopWatching() {
    if (watch != null) {
      watch.close();
      watch = null;
    }
  }

  private void changedOnDisk(Set<Path> changed) {
    if (watch == null) {
      return;
    }
    Saved saved = session.document().saved().getValue();
    Path file = saved.file();
    if (file != null && changed.contains(file) && Files.exists(file)) {
      library.attempt(() -> reload(saved));
    }
    if (library.lessonFiles().anyMatch(changed::contains)) {
      session.notice().set(mended(session.notice().get()));
      library.attempt(library::reread);
    } else if (changed.stream().anyMatch(other -> !other.equals(file) && isImported(other))) {
      session.runAgain();
    }
  }

  /** A fault in a lesson is put away when its file changes, and comes back if it is still there. */
  private static @Nullable Notice mended(@Nullable Notice notice) {
    return notice != null && notice.kind() == Notice.Kind.FAULT ? null : notice;
  }

  private void reload(Saved before) throws RunErrorException {
    String text = session.read(session.tour().part().getValue()).program().text();
    if (!text.equals(before.program().text())) {
      library.report(session.document().savedElsewhere(text));
    }
  }

  private boolean isImported(Path file) {
    return session
        .run()
        .loaded()
        .getValue()
        .prepared()
        .index()
        .files()
        .containsKey(String.valueOf(file.getFileName()));
  }
}
