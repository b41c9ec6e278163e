package dev.fiberscope.picture.draw;

/** The arithmetic of animation. */
public final class Motion {
  private Motion() {}

  public static double mix(double from, double to, double fraction) {
    return fraction >= 1 ? to : from + (to - from) * fraction;
  }

  /** Starts and ends gently. */
  public static double ease(double fraction) {
    return fraction * fraction * (3 - 2 * fraction);
  }

  /** Runs from 0 to 1 while {@code fraction} runs from {@code start} to {@code end}. */
  public static double between(double start, double end, double fraction) {
    return Math.clamp((fraction - start) / (end - start), 0, 1);
  }

  /** Rises from 0 to 1 and falls back to exactly 0. */
  public static double arc(double fraction) {
    return 4 * fraction * (1 - fraction);
  }
}
