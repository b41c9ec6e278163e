package dev.fiberscope.story.findings;

import dev.fiberscope.story.Words;
import dev.fiberscope.trace.Place;
import java.util.List;

/**
 * One thing that went wrong, however often it did.
 *
 * @param subject the component to blame, or else the function
 * @param millis what it costs the user over the whole run
 * @param step its worst moment
 * @param lines the line to blame, then any that led to it
 * @param lesson the id of the built-in lesson that explains it
 */
public record Finding(
    Kind kind,
    String subject,
    double millis,
    int step,
    Wording title,
    Wording text,
    List<Share> shares,
    List<Line> lines,
    Wording cure,
    String lesson) {
  /** The first three are what a user feels. The others are causes. */
  public enum Kind {
    LONG_TASK,
    SLOW_INTERACTION,
    SLOW_FRAMES,
    WASTED_RENDER,
    REMOUNT,
    EFFECT_CASCADE,
    TRANSITION_RESTART,
    SLOW_COMPONENT,
    REQUEST_WATERFALL,
    FORCED_LAYOUT,
    MICROTASK_STARVATION;

    public String id() {
      return Words.keyOf(this);
    }
  }

  /** A part of the time, drawn as a bar. */
  public record Share(Wording label, double millis) {}

  /** A line of the program, with what it has to do with the finding. */
  public record Line(Wording role, Place place, String code) {}

  /** Whether another run has the same thing wrong with it. */
  boolean matches(Finding other) {
    return kind == other.kind
        && subject.equals(other.subject)
        && title.key().equals(other.title.key());
  }

  /** A cause that accounts for half of a freeze comes before the freeze. */
  double rank() {
    return switch (kind) {
      case LONG_TASK, SLOW_INTERACTION, SLOW_FRAMES, REQUEST_WATERFALL -> millis;
      default -> 2 * millis;
    };
  }
}
