package dev.fiberscope.cli;

import dev.fiberscope.export.Progress;
import dev.fiberscope.story.Language;
import java.io.Console;
import java.io.PrintWriter;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Shows progress: on one line that is rewritten in a terminal, and now and then in a log. */
final class ProgressLine implements Consumer<Progress>, AutoCloseable {
  private static final double TERMINAL_SECONDS = 0.25;
  private static final double LOG_SECONDS = 3;
  private static final String BLANK = "\r" + " ".repeat(60) + "\r";

  private final boolean terminal =
      Stream.ofNullable(System.console()).anyMatch(Console::isTerminal);
  private final PrintWriter err;
  private final Language language;
  private double shownAt;

  ProgressLine(PrintWriter err, Language language) {
    this.err = err;
    this.language = language;
  }

  @Override
  public void accept(Progress progress) {
    if (progress.total() > 1
        && progress.elapsed() - shownAt
            >= (terminal ? TERMINAL_SECONDS : shownAt == 0 ? 1 : LOG_SECONDS)) {
      shownAt = progress.elapsed();
      String text = progress.describe(language);
      err.print(terminal ? BLANK + text : text + System.lineSeparator());
      err.flush();
    }
  }

  @Override
  public void close() {
    if (terminal && shownAt > 0) {
      err.print(BLANK);
    }
  }
}
