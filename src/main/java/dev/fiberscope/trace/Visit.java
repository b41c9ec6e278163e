package dev.fiberscope.trace;

import java.util.List;

/**
 * A person's live use of a page, which can be played to it again.
 *
 * @param gestures each later than the one before
 * @param end the virtual time at which they left
 */
public record Visit(List<Gesture> gestures, double end) {
  public static final Visit NONE = new Visit(List.of(), 0);

  /** As if they had left at this time. */
  public Visit until(double time) {
    return new Visit(gestures.stream().filter(gesture -> gesture.at() <= time).toList(), time);
  }
}
