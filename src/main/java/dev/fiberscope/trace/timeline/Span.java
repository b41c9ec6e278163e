package dev.fiberscope.trace.timeline;

/**
 * A stretch of a run. The event at {@code first} says what it is.
 *
 * @param sequel for a task's run that yields, the step that resumes or cancels it; for a
 *     component's render, the step that throws it away; else {@link #NONE}
 */
public record Span(int first, int last, double start, double end, int sequel) {
  public static final int NONE = -1;

  /** The length of a display frame, at 60 Hz. */
  public static final double FRAME = 1000.0 / 60;

  /** A person feels a longer hold of the thread, or a longer wait. */
  public static final double LONG = 50;

  /** Keeps a time that falls exactly on a frame's edge from being rounded across it. */
  private static final double TOLERANCE = 1e-9;

  public double duration() {
    return end - start;
  }

  /** The number of the first display frame that starts within it. */
  public long firstFrame() {
    return (long) Math.ceil(start / FRAME - TOLERANCE);
  }

  /** How many display frames pass, from start to end, within it. */
  public long framesWithin() {
    return Math.max(0, (long) Math.floor(end / FRAME + TOLERANCE) - firstFrame());
  }

  Span followedBy(int step) {
    return new Span(first, last, start, end, step);
  }
}
