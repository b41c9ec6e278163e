package dev.fiberscope.trace;

import java.util.List;

/**
 * A JavaScript value frozen for display, to a bounded depth and width.
 *
 * @param preview one line, such as {@code {a: 1, b: {…}}}
 * @param members what opening the value reveals
 */
public record Inspected(Kind kind, String preview, List<Named> members) {
  /** Decides how the preview is coloured. */
  public enum Kind {
    STRING,
    NUMBER,
    KEYWORD,
    FUNCTION,
    OBJECT,
    PROMISE,
    ELEMENT,
    ERROR
  }

  /** A property, a variable, a prop or a hook with its value. */
  public record Named(String name, Inspected value) {}

  public static Inspected leaf(Kind kind, String preview) {
    return new Inspected(kind, preview, List.of());
  }
}
