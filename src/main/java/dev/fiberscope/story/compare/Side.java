package dev.fiberscope.story.compare;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.fiberscope.story.Language;
import dev.fiberscope.story.Words;
import dev.fiberscope.trace.LoopEvent.Finished;
import dev.fiberscope.trace.OutputEvent.Uncaught;
import dev.fiberscope.trace.Trace;
import dev.fiberscope.trace.state.Replay;
import dev.fiberscope.trace.timeline.Timeline;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One of two runs that are compared.
 *
 * @param traits what sets it apart from the other
 * @param realistic whether real React could produce it
 * @param error the first that it left uncaught
 */
public record Side(
    String letter,
    List<Trait> traits,
    boolean realistic,
    @Nullable String error,
    boolean finished,
    Map<Measure, Double> measures) {
  /**
   * A setting by its flag's name, or {@code file} or {@code text} for the program, with its value.
   */
  public record Trait(String name, String value) {
    public String label(Language language) {
      Words words = Words.of("compare", language);
      String key = "trait." + name;
      if (words.has(key + "." + value)) {
        return words.get(key + "." + value);
      }
      return words.has(key) ? words.get(key, value) : name + " " + value;
    }
  }

  static Side of(String letter, List<Trait> traits, Replay replay, Timeline timeline) {
    Map<Measure, Double> measures = new EnumMap<>(Measure.class);
    for (Measure measure : Measure.values()) {
      measures.put(measure, measure.of(timeline));
    }
    Trace trace = replay.trace();
    boolean finished = trace.size() > 0 && trace.event(trace.size() - 1) instanceof Finished;
    return new Side(
        letter, traits, replay.index().began().realistic(), firstError(trace), finished, measures);
  }

  private static @Nullable String firstError(Trace trace) {
    for (int step = 0; step < trace.size(); step++) {
      if (trace.event(step) instanceof Uncaught error) {
        return error.text();
      }
    }
    return null;
  }

  public double measured(Measure measure) {
    return requireNonNull(measures.get(measure));
  }

  /** Its traits, and a warning if real React could not produce it. */
  public String label(Language language) {
    Stream<String> warning =
        realistic ? Stream.empty() : Stream.of(Words.of("compare", language).get("unreal"));
    return Stream.concat(traits.stream().map(trait -> trait.label(language)), warning)
        .collect(joining(" · "));
  }
}
