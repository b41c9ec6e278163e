package dev.fiberscope.story;

/**
 * A playhead: the picture is on its way from the state after one step to the state after another.
 * The sentence and the active panel are those of {@code step}.
 *
 * @param from the step that was shown before, which need not be the previous one; -1 for none
 * @param fraction from 0 to 1, not eased
 * @param time at real pace the virtual time, which may lie between two steps; else {@link #UNTIMED}
 * @param pieces how many of a slide's pieces have appeared, or {@link #WHOLE}
 */
public record Moment(int from, int step, double fraction, double time, int pieces) {
  public static final double UNTIMED = -1;
  public static final int WHOLE = -1;

  public Moment(int from, int step, double fraction) {
    this(from, step, fraction, UNTIMED, WHOLE);
  }

  /** The still picture of a step. */
  public static Moment at(int step) {
    return new Moment(step, step, 1);
  }

  public boolean isTimed() {
    return time >= 0;
  }

  /** The same destination, a fraction of the way from a step. */
  public Moment comingFrom(int earlier, double share) {
    return share < 1
        ? new Moment(earlier, step, share, time, pieces)
        : new Moment(step, step, 1, time, pieces);
  }
}
