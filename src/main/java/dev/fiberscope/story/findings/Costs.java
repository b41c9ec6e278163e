package dev.fiberscope.story.findings;

import dev.fiberscope.story.Words;
import dev.fiberscope.trace.Place;
import dev.fiberscope.trace.StackEvent.Work;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Time added up by who spent it. */
final class Costs {
  private static final int SHOWN = 3;

  /** A share of the time too small to be worth a bar. */
  private static final double NEGLIGIBLE = 0.02;

  enum Role {
    RENDER,
    EFFECT,
    /** A handler, a callback or a script. */
    CODE,
    /** React's and the host's own work. */
    OVERHEAD
  }

  /**
   * Who has the thread.
   *
   * @param owner the component, or for other code the declaration that it stands in
   * @param function empty unless it is other code, with a name
   */
  record Spender(Role role, String owner, String function) {
    static final Spender OVERHEAD = new Spender(Role.OVERHEAD, "React", "");

    Wording name() {
      String key =
          role != Role.CODE
              ? Words.keyOf(role)
              : function.isEmpty() ? "code" : function.equals(owner) ? "render" : "function";
      return Wording.of("spender." + key, Wording.code(owner), Wording.code(function));
    }
  }

  /**
   * Some work or, with no {@code work}, the start of a call.
   *
   * @param caller the line that the spender's own function has got to
   */
  record Sample(
      int step,
      Spender spender,
      double millis,
      @Nullable Work work,
      @Nullable Place line,
      @Nullable Place caller) {
    static Sample ofCall(int step, Spender spender) {
      return new Sample(step, spender, 0, null, null, null);
    }
  }

  /** All that one spender took. */
  static final class Cost {
    final Spender spender;
    double millis;
    int calls;

    /** The step of its largest piece of work. */
    int step;

    private double largest = -1;
    private final Map<Place, Double> lines = new LinkedHashMap<>();
    private final Map<Place, @Nullable Place> callers = new HashMap<>();
    private final Map<Work, Double> kinds = new EnumMap<>(Work.class);

    private Cost(Spender spender) {
      this.spender = spender;
    }

    @Nullable Place slowestLine() {
      return largestOf(lines).orElse(null);
    }

    @Nullable Place callerOf(@Nullable Place line) {
      return callers.get(line);
    }

    Work work() {
      return largestOf(kinds).orElse(Work.COMPUTING);
    }

    private static <T> Optional<T> largestOf(Map<T, Double> times) {
      return times.entrySet().stream().max(Map.Entry.comparingByValue()).map(Map.Entry::getKey);
    }
  }

  private final Map<Spender, Cost> bySpender = new LinkedHashMap<>();

  Costs add(List<Sample> samples) {
    for (Sample sample : samples) {
      Cost cost = bySpender.computeIfAbsent(sample.spender, Cost::new);
      if (sample.work == null) {
        cost.calls++;
      } else {
        cost.millis += sample.millis;
        cost.kinds.merge(sample.work, sample.millis, Double::sum);
      }
      if (sample.line != null) {
        cost.lines.merge(sample.line, sample.millis, Double::sum);
        cost.callers.put(sample.line, sample.caller);
      }
      if (sample.millis > cost.largest) {
        cost.largest = sample.millis;
        cost.step = sample.step;
      }
    }
    return this;
  }

  double millis() {
    return bySpender.values().stream().mapToDouble(cost -> cost.millis).sum();
  }

  Cost largest() {
    return sorted().findFirst().orElseGet(() -> new Cost(Spender.OVERHEAD));
  }

  List<Finding.Share> shares() {
    double least = NEGLIGIBLE * millis();
    return sorted()
        .limit(SHOWN)
        .filter(cost -> cost.millis > least)
        .map(
            cost ->
                new Finding.Share(
                    Wording.of(
                        cost.calls > 1 ? "share.calls" : "share", cost.spender.name(), cost.calls),
                    cost.millis))
        .toList();
  }

  private Stream<Cost> sorted() {
    return bySpender.values().stream().sorted(Comparator.comparingDouble(cost -> -cost.millis));
  }
}
