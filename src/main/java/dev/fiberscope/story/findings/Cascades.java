package dev.fiberscope.story.findings;

import dev.fiberscope.story.findings.Profile.Pass;
import dev.fiberscope.trace.Lane;
import dev.fiberscope.trace.Place;
import dev.fiberscope.trace.ReactEvent.CommitStarted;
import dev.fiberscope.trace.ReactEvent.EffectCalled;
import dev.fiberscope.trace.ReactEvent.RenderStarted;
import dev.fiberscope.trace.ReactEvent.UpdateQueued;
import dev.fiberscope.trace.Trace;
import dev.fiberscope.trace.timeline.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds effects that set state, so that one render leads to the next. */
final class Cascades {
  /** A chain of this many renders is a fault even while each of them is quick. */
  private static final int LONG_CHAIN = 4;

  /** Nobody writes this many effects in a row, so they go round in a circle. */
  private static final int LOOP = 10;

  private static final int LINES_SHOWN = 3;
  private static final Pattern SIZE =
      Pattern.compile("ClientRect|\\.(offset|client|scroll)(Width|Height|Top|Left)");

  /** A first render, and those that its effects led to, with the updates that asked for them. */
  private static final class Chain {
    final List<Pass> passes = new ArrayList<>();
    final List<Integer> updates = new ArrayList<>();
    String component = "";

    /** One of the renders would have been needed anyway. */
    double extraMillis() {
      var times = passes.stream().mapToDouble(pass -> pass.millis).summaryStatistics();
      return times.getSum() - times.getMax();
    }
  }

  private final Profile profile;
  private final Map<String, List<Chain>> byComponent = new LinkedHashMap<>();
  private final Set<Pass> explained = new HashSet<>();

  Cascades(Profile profile) {
    this.profile = profile;
    Map<Pass, Chain> chains = new LinkedHashMap<>();
    int since = 0;
    for (Pass pass : profile.passes) {
      List<Integer> updates = updatesFor(pass, since);
      since = pass.step;
      int effect = updates.isEmpty() ? Trace.NO_CAUSE : profile.effectAround(updates.getFirst());
      Pass earlier =
          effect == Trace.NO_CAUSE
              ? null
              : profile.commits.get(profile.causeOf(effect, CommitStarted.class::isInstance));
      if (earlier != null) {
        Chain chain = chains.computeIfAbsent(earlier, _ -> new Chain());
        if (chain.passes.isEmpty()) {
          chain.passes.add(earlier);
          chain.component = profile.nameOf(((EffectCalled) profile.trace.event(effect)).fiber());
        }
        chain.passes.add(pass);
        chain.updates.addAll(updates);
        chains.put(pass, chain);
      }
    }
    chains.values().stream()
        .distinct()
        .filter(chain -> chain.passes.size() >= LONG_CHAIN || chain.extraMillis() > Span.FRAME)
        .forEach(
            chain -> {
              byComponent.computeIfAbsent(chain.component, _ -> new ArrayList<>()).add(chain);
              explained.addAll(chain.passes);
            });
  }

  boolean explains(Pass pass) {
    return explained.contains(pass);
  }

  List<Finding> findings() {
    return byComponent.values().stream().map(this::finding).toList();
  }

  /**
   * The urgent updates from a step on that a render takes in. A transition is put off on purpose.
   */
  private List<Integer> updatesFor(Pass pass, int since) {
    var started = (RenderStarted) profile.trace.event(pass.step);
    int lanes = started.lanes() & ~Lane.TRANSITION.mask();
    return IntStream.range(since, pass.step)
        .filter(
            step ->
                profile.trace.event(step) instanceof UpdateQueued update
                    && update.root() == started.root()
                    && (update.lanes() & lanes) != 0)
        .boxed()
        .toList();
  }

  /** A size cannot be known during the render, so an effect that reads one is needed. */
  private boolean measures(Place setter) {
    return IntStream.rangeClosed(setter.line() - LINES_SHOWN, setter.line())
        .anyMatch(
            line -> SIZE.matcher(profile.sources.textAt(new Place(setter.file(), line))).find());
  }

  private Finding finding(List<Chain> chains) {
    Chain worst =
        Collections.max(
            chains,
            Comparator.comparingDouble(Chain::extraMillis)
                .thenComparingInt(chain -> chain.passes.size()));
    var costs = new Costs();
    worst.passes.forEach(pass -> pass.calls.forEach(call -> costs.add(call.samples)));
    List<Place> setters =
        worst.updates.stream()
            .flatMap(update -> profile.sources.setterOf(update).stream())
            .distinct()
            .limit(LINES_SHOWN)
            .toList();
    boolean loops = worst.passes.size() >= LOOP;
    String name = Wording.code(worst.component);
    Wording text = Wording.of("effect-cascade", name, worst.passes.size(), worst.extraMillis());
    return new Finding(
        Finding.Kind.EFFECT_CASCADE,
        worst.component,
        chains.stream().mapToDouble(Chain::extraMillis).sum(),
        worst.updates.getFirst(),
        Wording.of(loops ? "effect-cascade.title.loop" : "effect-cascade.title", name),
        chains.size() == 1 ? text : Wording.sentences(text, Wording.of("times", chains.size())),
        costs.shares(),
        setters.stream().flatMap(place -> profile.sources.line("effect", place).stream()).toList(),
        Wording.of(
            loops
                ? "cure.effect-loop"
                : setters.stream().anyMatch(this::measures)
                    ? "cure.effect-measures"
                    : "cure.effect-cascade"),
        "batching-and-effects");
  }
}
