package dev.fiberscope.story;

/**
 * A playhead: the picture is on its way from the state after one step to the state after another.
 * The sentence and the active panel are those of {@code step}.
 *
 * @param from the step that was shown before, which need not be the previous one; -1 for none
 * @param fraction from 0 to 1, not eased
 */
public record Moment(int from, int step, double fraction) {
  /** The still picture of a step. */
  public static Moment at(int step) {
    return new Moment(step, step, 1);
  }
}
