package dev.fiberscope.script.source;

import dev.fiberscope.script.Position;
import dev.fiberscope.script.RunAbort;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Words a parser's complaint, and names the cause where it is a common slip of copying. */
public final class InvalidSyntax {
  private static final Pattern CURLY_QUOTE = Pattern.compile("[‘’“”]");

  /**
   * Chromium has these declarations. The engine does not, and stumbles on the name that follows.
   */
  private static final Pattern USING = Pattern.compile("(?:^|[{;(]|\\bawait)\\s*+using\\s++$");

  private InvalidSyntax() {}

  public static RunAbort of(Code code, Position at, String complaint) {
    String line = code.text().lines().skip(at.line() - 1L).findFirst().orElse("");
    if (USING.matcher(line).region(0, Math.clamp(at.column() - 1L, 0, line.length())).find()
        && complaint.startsWith("Expected ; but")) {
      return RunAbort.unsupported("using").at(at);
    }
    Matcher quote = CURLY_QUOTE.matcher(line);
    // A curly quote away from the error is harmless text, unless a string has stayed open.
    boolean blamed =
        quote.find(Math.clamp(at.column() - 2L, 0, line.length())) && quote.start() <= at.column();
    if (!blamed && (isOdd(line, '\'') || isOdd(line, '"'))) {
      blamed = quote.find(0);
    }
    return blamed
        ? new RunAbort("syntax.curlyQuote", quote.group())
            .at(new Position(at.file(), at.line(), quote.start() + 1))
        : new RunAbort("syntax", complaint).at(at);
  }

  private static boolean isOdd(String line, char quote) {
    return line.chars().filter(c -> c == quote).count() % 2 == 1;
  }
}
