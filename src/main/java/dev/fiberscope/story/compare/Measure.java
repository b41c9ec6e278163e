package dev.fiberscope.story.compare;

import dev.fiberscope.story.Language;
import dev.fiberscope.story.Words;
import dev.fiberscope.trace.Bisection;
import dev.fiberscope.trace.Millis;
import dev.fiberscope.trace.timeline.Span;
import dev.fiberscope.trace.timeline.Timeline;
import dev.fiberscope.trace.timeline.Track;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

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

  private static final double FRAME = 1000.0 / 60;

  /** Keeps a time that falls exactly on a frame's edge from being rounded across it. */
  private static final double TOLERANCE = 1e-9;

  double of(Timeline timeline) {
    return switch (this) {
      case WORST_INPUT_DELAY ->
          timeline.spans(Track.INPUTS).stream().mapToDouble(Span::duration).max().orElse(0);
      case LONGEST_TASK -> holds(timeline).mapToDouble(Span::duration).max().orElse(0);
      case MISSED_FRAMES -> holds(timeline).mapToDouble(Measure::framesWithin).sum();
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

  private static Stream<Span> holds(Timeline timeline) {
    List<Span> jobs = timeline.spans(Track.JOBS);
    List<Span> microtasks = timeline.spans(Track.MICROTASKS);
    return IntStream.range(0, jobs.size())
        .mapToObj(
            index -> {
              Span job = jobs.get(index);
              int next = index + 1 < jobs.size() ? jobs.get(index + 1).first() : Integer.MAX_VALUE;
              int last =
                  Bisection.first(microtasks.size(), at -> microtasks.get(at).first() > next) - 1;
              Span end =
                  last >= 0 && microtasks.get(last).first() > job.first()
                      ? microtasks.get(last)
                      : job;
              return new Span(job.first(), end.last(), job.start(), end.end(), Span.NONE);
            });
  }

  private static double framesWithin(Span hold) {
    return Math.max(
        0,
        Math.floor(hold.end() / FRAME + TOLERANCE) - Math.ceil(hold.start() / FRAME - TOLERANCE));
  }
}
