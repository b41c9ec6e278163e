package dev.fiberscope.ui.storyboard;

import dev.fiberscope.ui.document.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A talk's file while it is edited. It is saved as the author types, but never over a change that
 * was made elsewhere.
 */
final class TalkFile {
  private TextFile known;

  TalkFile(Path file) throws IOException {
    known = TextFile.read(file);
  }

  Path path() {
    return known.path();
  }

  /** As it was last read or saved. */
  String text() {
    return known.text();
  }

  /** Takes what is on disk, and says whether that is new. */
  boolean reread() throws IOException {
    TextFile onDisk = TextFile.read(path());
    boolean changed = Files.exists(path()) && !onDisk.equals(known);
    known = changed ? onDisk : known;
    return changed;
  }

  /**
   * If the file was changed elsewhere meanwhile, that version is first kept beside it, and its path
   * is returned.
   */
  Optional<Path> save(String text) throws IOException {
    if (text.equals(text())) {
      return Optional.empty();
    }
    Optional<Path> kept = Optional.empty();
    if (Files.exists(path()) && !TextFile.read(path()).equals(known)) {
      String stem = String.valueOf(path().getFileName()).replaceFirst("(?i)\\.md$", "");
      kept =
          Stream.iterate(1, number -> number + 1)
              .map(number -> path().resolveSibling(stem + ".other-" + number + ".md"))
              .filter(Files::notExists)
              .findFirst();
      Files.copy(path(), kept.orElseThrow());
    }
    known.write(text);
    known = TextFile.read(path());
    return kept;
  }
}
