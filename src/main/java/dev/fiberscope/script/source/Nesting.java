package dev.fiberscope.script.source;

import dev.fiberscope.script.Position;
import dev.fiberscope.script.RunAbort;

/** Refuses code that is nested so deeply that a parser would take for ever, or crash. */
public final class Nesting {
  private static final int LIMIT = 1_000;

  private Nesting() {}

  public static void check(Code code) {
    String source = code.javascript();
    // Telling strings and comments from code is the slow part, and is hardly ever needed.
    if (offsetPastLimit(source) >= 0) {
      int offset =
          offsetPastLimit(
              Usage.COMMENT_OR_STRING
                  .matcher(source)
                  .replaceAll(text -> " ".repeat(text.end() - text.start())));
      if (offset >= 0) {
        throw new RunAbort("limit.nesting").at(Position.ofOffset(code.file(), source, offset));
      }
    }
  }

  /** Counts brackets, and JSX tags that directly follow one another. Gives -1 if all is well. */
  private static int offsetPastLimit(String source) {
    int depth = 0;
    for (int i = 0; i < source.length(); i++) {
      int change =
          switch (source.charAt(i)) {
            case '(', '[', '{' -> 1;
            case ')', ']', '}' -> -1;
            case '<' -> source.startsWith("</", i) ? -1 : source.startsWith("><", i - 1) ? 1 : 0;
            case '/' -> source.startsWith("/>", i) ? -1 : 0;
            default -> 0;
          };
      depth = Math.max(depth + change, 0);
      if (depth > LIMIT) {
        return i;
      }
    }
    return -1;
  }
}
