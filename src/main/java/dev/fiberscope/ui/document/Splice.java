package dev.fiberscope.ui.document;

import java.util.OptionalInt;

/**
 * The one replacement that turns a text into another: {@code inserted} for {@code from} to {@code
 * to}.
 */
public record Splice(int from, int to, String inserted) {
  public static Splice between(String before, String after) {
    int shorter = Math.min(before.length(), after.length());
    int head = 0;
    while (head < shorter && before.charAt(head) == after.charAt(head)) {
      head++;
    }
    int tail = 0;
    while (tail < shorter - head
        && before.charAt(before.length() - 1 - tail) == after.charAt(after.length() - 1 - tail)) {
      tail++;
    }
    return new Splice(head, before.length() - tail, after.substring(head, after.length() - tail));
  }

  /**
   * Where a line of the text before now stands, or nothing if it was removed. Lines count from 1.
   */
  public OptionalInt follow(int line, String before) {
    int first = 1 + breaks(before.substring(0, from));
    int last = first + breaks(before.substring(from, to));
    if (line < first || (line == first && !startsItsLine(before))) {
      return OptionalInt.of(line);
    }
    return line < last
        ? OptionalInt.empty()
        : OptionalInt.of(line + breaks(inserted) - (last - first));
  }

  /** Whether nothing but indentation stands before it on its first line. */
  private boolean startsItsLine(String before) {
    return before.substring(before.lastIndexOf('\n', from - 1) + 1, from).isBlank();
  }

  private static int breaks(String text) {
    return (int) text.chars().filter(character -> character == '\n').count();
  }
}
