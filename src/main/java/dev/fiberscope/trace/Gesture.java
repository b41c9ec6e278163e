package dev.fiberscope.trace;

/**
 * One thing that a person does to the page. Each kind is also a {@code sim} call of that name.
 *
 * @param selector its target; empty for whatever has the focus
 * @param text the key, the text or the value; for a click, {@link #CARET_AT_END} or nothing
 * @param x with {@code y}, where the pointer is, or how far to scroll
 * @param at the virtual time at which it is given
 */
public record Gesture(Kind kind, String selector, String text, double x, double y, double at) {
  /** The text of a click that lands after what a field holds, and not before it. */
  public static final String CARET_AT_END = "end";

  public enum Kind {
    CLICK,
    MOVE,
    SCROLL,
    PRESS,
    COMPOSE,
    PASTE,
    SELECT
  }

  /** One that needs no pointer. */
  public static Gesture of(Kind kind, String selector, String text, double at) {
    return new Gesture(kind, selector, text, 0, 0, at);
  }

  public Gesture givenAt(double time) {
    return new Gesture(kind, selector, text, x, y, time);
  }
}
