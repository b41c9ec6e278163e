package dev.fiberscope.trace.timeline;

/**
 * A stretch of a run. The event at {@code first} says what it is.
 *
 * @param sequel for a task's run that yields, the step that resumes or cancels it; for a
 *     component's render, the step that throws it away; else {@link #NONE}
 */
public record Span(int first, int last, double start, double end, int sequel) {
  public static final int NONE = -1;

  public double duration() {
    return end - start;
  }

  Span followedBy(int step) {
    return new Span(first, last, start, end, step);
  }
}
