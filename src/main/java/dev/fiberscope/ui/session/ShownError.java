package dev.fiberscope.ui.session;

import dev.fiberscope.simulation.Run;
import dev.fiberscope.simulation.RunError;
import dev.fiberscope.story.Language;
import dev.fiberscope.trace.OutputEvent.Uncaught;
import dev.fiberscope.trace.Place;
import dev.fiberscope.ui.settings.Phrase;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What is wrong with a program: why it could not run to its end, or else its first uncaught error.
 *
 * @param file empty if the error has no place
 * @param line 0 if it has none
 */
public record ShownError(Kind kind, Phrase message, String file, int line, int column) {
  private static final Pattern SLIP_OF_THE_HAND =
      Pattern.compile("(Reference|Type|Syntax)Error\\b");

  /** What an error means for the run. */
  public enum Kind {
    /** The program cannot be run as it is written. */
    REFUSED,
    /** It met a limit or was stopped, and what it did until then is worth watching. */
    CUT_SHORT,
    /** It threw the sort of error that a typo gives. */
    SLIP,
    /** It threw, perhaps on purpose. */
    THROWN
  }

  /** Whether it is the same error, though edits may have moved it. */
  boolean saysTheSameAs(@Nullable ShownError other) {
    return other != null && message.in(Language.EN).equals(other.message.in(Language.EN));
  }

  static @Nullable ShownError of(Run run) {
    String name = run.program().name();
    RunError error = run.error();
    if (error != null) {
      boolean here = error.file().equals(name);
      boolean cutShort = (error.isLimit() || error.isStop()) && run.trace().size() > 0;
      return new ShownError(
          cutShort ? Kind.CUT_SHORT : Kind.REFUSED,
          language -> here ? error.message(language.locale()) : error.describe(language.locale()),
          error.file(),
          !error.isStop() && !run.program().text().isBlank() ? error.line() : 0,
          error.column());
    }
    for (int step = 0; step < run.trace().size(); step++) {
      if (run.trace().event(step) instanceof Uncaught(String text, Place place)) {
        return new ShownError(
            SLIP_OF_THE_HAND.matcher(text).lookingAt() ? Kind.SLIP : Kind.THROWN,
            Phrase.literal(
                place == null || place.file().equals(name)
                    ? text
                    : place.file() + ":" + place.line() + ": " + text),
            place == null ? "" : place.file(),
            place == null ? 0 : place.line(),
            1);
      }
    }
    return null;
  }
}
