package dev.fiberscope.ui.document;

import dev.fiberscope.story.StoryException;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The editor takes the square of a line's length to lay it out, so minified code is kept out of it.
 */
public final class LongLine {
  private static final int LIMIT = 5_000;

  private LongLine() {}

  /** Why the editor cannot take a text, if it cannot. */
  public static Optional<StoryException> faultIn(String text) {
    List<String> lines = text.lines().toList();
    return IntStream.rangeClosed(1, lines.size())
        .filter(line -> lines.get(line - 1).length() > LIMIT)
        .mapToObj(line -> new StoryException("long-line", line, LIMIT))
        .findFirst();
  }
}
