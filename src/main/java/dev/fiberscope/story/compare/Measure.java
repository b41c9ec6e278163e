package dev.fiberscope.story.compare;

import dev.fiberscope.story.Language;
import dev.fiberscope.story.Words;
import dev.fiberscope.trace.Millis;
import dev.fiberscope.trace.timeline.Span;
import dev.fiberscope.trace.timeline.Timeline;
import dev.fiberscope.trace.timeline.Track;

/** What a user feels of a run. For each of them, less is better. */
public enum Measure {
  /** The longest time from an input to its first listener. */
  WORST_INPUT_DELAY,
  /** The longest that one task and the microtasks after it hold the thread. */
  LONGEST_TASK,
  /** The display frames that pass, from start to end, within one such hold. */
  MISSED_FRAMES,
  /** The time spent in components whose render is thrown away. */
  DISCARDED_RENDER_TIME;

  double of(Timeline timeline) {
    return switch (this) {
      case WORST_INPUT_DELAY ->
          timeline.spans(Track.INPUTS).stream().mapToDouble(Span::duration).max().orElse(0);
      case LONGEST_TASK ->
          timeline.spans(Track.HOLDS).stream().mapToDouble(Span::duration).max().orElse(0);
      case MISSED_FRAMES ->
          timeline.spans(Track.HOLDS).stream().mapToDouble(Span::framesWithin).sum();
      case DISCARDED_RENDER_TIME ->
          timeline.spans(Track.RENDERS).stream()
              .filter(span -> span.sequel() != Span.NONE)
              .mapToDouble(Span::duration)
              .sum();
    };
  }

  public String title(Language language) {
    return Words.of("compare", language).get("measure." + Words.keyOf(this));
  }

  public String format(double value) {
    return Millis.brief(value) + (this == MISSED_FRAMES ? "" : " ms");
  }
}
