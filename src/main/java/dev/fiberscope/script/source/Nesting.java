package dev.fiberscope.script.source;

import dev.fiberscope.script.Position;
import dev.fiberscope.script.ProgramStop;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Refuses code that is nested so deeply that a parser would take for ever, or crash. */
public final class Nesting {
  private static final int LIMIT = 1_000;

  private static final Pattern TOKEN =
      Pattern.compile(
          Usage.COMMENT_OR_STRING.pattern()
              + "|(?<open>[(\\[{]|><(?!/|br|hr|img|input))|(?<close>[)\\]}]|</|/(?=>))");

  private Nesting() {}

  /** Counts brackets, and JSX tags that directly follow one another. */
  public static void check(Code code) {
    int depth = 0;
    for (Matcher token = TOKEN.matcher(code.javascript()); token.find(); ) {
      if (token.start("close") >= 0) {
        depth = Math.max(depth - 1, 0);
      } else if (token.start("open") >= 0 && ++depth > LIMIT) {
        throw new ProgramStop("limit.nesting")
            .at(Position.ofOffset(code.file(), code.javascript(), token.end() - 1));
      }
    }
  }
}
