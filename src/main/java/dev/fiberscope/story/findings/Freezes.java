package dev.fiberscope.story.findings;

import static java.util.stream.Collectors.groupingBy;

import dev.fiberscope.story.findings.Costs.Cost;
import dev.fiberscope.story.findings.Costs.Spender;
import dev.fiberscope.story.findings.Finding.Kind;
import dev.fiberscope.story.findings.Profile.Hold;
import dev.fiberscope.trace.Job;
import dev.fiberscope.trace.LoopEvent.Finished;
import dev.fiberscope.trace.LoopEvent.JobAdded;
import dev.fiberscope.trace.LoopEvent.JobStarted;
import dev.fiberscope.trace.Place;
import dev.fiberscope.trace.StackEvent.LayoutForced;
import dev.fiberscope.trace.Trace;
import dev.fiberscope.trace.timeline.Span;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Finds what holds the thread too long: tasks, frames, chains of microtasks and forced layouts. */
record Freezes(Profile profile) {
  /** One slow frame passes unnoticed. This many are a stutter. */
  private static final int STUTTER = 10;

  /** So many microtasks share the work of a chain, rather than one being slow. */
  private static final int CHAIN = 5;

  /** A run that is stopped inside a chain this long would never have left it. */
  private static final int ENDLESS_CHAIN = 1000;

  /** Measuring once or twice after a change is what a layout effect is for. */
  private static final int THRASHING = 3;

  private static final Set<Job.Kind> EVERY_FRAME =
      Set.of(Job.Kind.ANIMATION_FRAME, Job.Kind.MOVE, Job.Kind.SCROLL_EVENT);

  List<Finding> findings() {
    List<Finding> found = new ArrayList<>();
    bySpender(hold -> hold.millis() > Span.LONG).forEach(holds -> found.add(longTask(holds)));
    bySpender(
            hold ->
                hold.millis() > Span.FRAME
                    && hold.millis() <= Span.LONG
                    && EVERY_FRAME.contains(originOf(hold)))
        .stream()
        .filter(holds -> holds.size() >= STUTTER)
        .forEach(holds -> found.add(slowFrames(holds)));
    bySpender(this::isStarving).forEach(holds -> found.add(starvation(holds)));
    found.addAll(forcedLayouts());
    return found;
  }

  /** Loading is kept apart, since its cure is another. */
  private Collection<List<Hold>> bySpender(Predicate<Hold> test) {
    return profile.holds.stream()
        .filter(test)
        .collect(
            groupingBy(
                hold ->
                    Map.entry(
                        costsOf(List.of(hold)).largest().spender,
                        originOf(hold) == Job.Kind.SCRIPT),
                LinkedHashMap::new,
                Collectors.toList()))
        .values();
  }

  private Costs costsOf(List<Hold> holds) {
    var costs = new Costs();
    holds.forEach(hold -> costs.add(profile.between(hold.first, hold.last)));
    return costs;
  }

  private Finding longTask(List<Hold> holds) {
    Hold worst = worstOf(holds);
    long frames = profile.framesMissedIn(holds);
    String origin =
        switch (originOf(worst)) {
          case SCRIPT -> "load";
          case KEY -> "key";
          case CLICK -> "click";
          case REQUEST -> "response";
          case TIMEOUT, INTERVAL -> "timer";
          default -> "other";
        };
    boolean node = profile.began.node();
    Wording held =
        Wording.of(
            holds.size() == 1 ? "long-task.one" : "long-task.many", worst.millis(), holds.size());
    return finding(
        Kind.LONG_TASK,
        holds,
        Wording.of("long-task.title." + (node ? "node" : origin)),
        Wording.sentences(held, Wording.of(node ? "long-task.node" : "long-task.lost", frames)));
  }

  private Finding slowFrames(List<Hold> holds) {
    return finding(
        Kind.SLOW_FRAMES,
        holds,
        Wording.of("slow-frames.title"),
        Wording.of("slow-frames", holds.size(), worstOf(holds).millis()));
  }

  private Finding finding(Kind kind, List<Hold> holds, Wording title, Wording text) {
    Costs costs = costsOf(holds);
    Cost inWorst = costsOf(List.of(worstOf(holds))).largest();
    Cure cure = Cure.of(inWorst, profile);
    return new Finding(
        kind,
        inWorst.spender.owner(),
        holds.stream().mapToDouble(Hold::millis).sum(),
        inWorst.step,
        title,
        text,
        costs.shares(),
        Cure.linesOf(inWorst, profile),
        cure.wording(),
        cure.lesson());
  }

  private boolean isStarving(Hold hold) {
    if (isEndless(hold)) {
      return true;
    }
    if (hold.millis() <= Span.LONG || hold.microtasks < CHAIN) {
      return false;
    }
    double start = 0;
    double longest = 0;
    for (int step = hold.first; step <= hold.last + 1; step++) {
      if (step > hold.last || profile.trace.event(step) instanceof JobStarted) {
        double now = profile.trace.time(Math.min(step, hold.last));
        longest = step == hold.first ? 0 : Math.max(longest, now - start);
        start = now;
      }
    }
    return longest < hold.millis() / 2;
  }

  private boolean isEndless(Hold hold) {
    return hold.microtasks >= ENDLESS_CHAIN
        && hold.equals(profile.holds.getLast())
        && hold.last >= profile.trace.size() - 2
        && !(profile.trace.event(profile.trace.size() - 1) instanceof Finished);
  }

  private Finding starvation(List<Hold> holds) {
    Hold worst = worstOf(holds);
    Costs costs = costsOf(holds);
    Cost largest = costs.largest();
    int last = worst.last;
    while (!(profile.trace.event(last) instanceof JobAdded) && last > worst.first) {
      last--;
    }
    int middle = (worst.first + last) / 2;
    while (!(profile.trace.event(middle) instanceof JobAdded(Job job, _)
            && job.kind().isMicrotask()
            && !profile.sources.stackAt(middle).isEmpty())
        && middle < last) {
      middle++;
    }
    Place queuer =
        profile.sources.stackAt(middle).stream().findFirst().orElse(largest.slowestLine());
    return new Finding(
        Kind.MICROTASK_STARVATION,
        queuer == null
            ? largest.spender.owner()
            : profile.sources.ownerOf(queuer).orElse(queuer.file()),
        Math.max(Span.LONG, holds.stream().mapToDouble(Hold::millis).sum()),
        middle,
        Wording.of("microtask-starvation.title"),
        Wording.of(
            isEndless(worst) ? "microtask-starvation.endless" : "microtask-starvation",
            worst.microtasks,
            worst.millis()),
        costs.shares(),
        profile.sources.line("microtask", queuer),
        Wording.of(profile.began.node() ? "cure.immediate" : "cure.microtasks"),
        profile.began.node() ? "starvation" : "microtasks");
  }

  private List<Finding> forcedLayouts() {
    Map<Optional<Place>, List<List<Integer>>> byLine = new LinkedHashMap<>();
    for (Hold hold : profile.holds) {
      List<Integer> layouts = new ArrayList<>();
      for (int step = hold.first; step <= hold.last; step++) {
        if (profile.trace.event(step) instanceof LayoutForced) {
          layouts.add(step);
        }
      }
      if (layouts.size() >= THRASHING && priceOf(layouts) > Span.FRAME / 2) {
        Optional<Place> line =
            profile.sources.stackAt(layouts.get(layouts.size() / 2)).stream().findFirst();
        byLine.computeIfAbsent(line, _ -> new ArrayList<>()).add(layouts);
      }
    }
    return byLine.entrySet().stream()
        .map(each -> forcedLayout(each.getKey(), each.getValue()))
        .toList();
  }

  private Finding forcedLayout(Optional<Place> line, List<List<Integer>> bursts) {
    List<Integer> worst = Collections.max(bursts, Comparator.comparingDouble(this::priceOf));
    int step = worst.get(worst.size() / 2);
    var layout = (LayoutForced) profile.trace.event(step);
    Spender spender =
        new Costs().add(profile.between(worst.getFirst(), worst.getLast())).largest().spender;
    return new Finding(
        Kind.FORCED_LAYOUT,
        spender.equals(Spender.OVERHEAD)
            ? line.flatMap(profile.sources::ownerOf).orElse(layout.api())
            : spender.owner(),
        bursts.stream().mapToDouble(this::priceOf).sum(),
        step,
        Wording.of("forced-layout.title"),
        Wording.of("forced-layout", Wording.code(layout.api()), worst.size(), priceOf(worst)),
        List.of(),
        profile.sources.line("read", line.orElse(null)),
        Wording.of("cure.layout"),
        "frames");
  }

  private double priceOf(List<Integer> layouts) {
    return layouts.stream()
        .mapToDouble(step -> ((LayoutForced) profile.trace.event(step)).millis())
        .sum();
  }

  private static Hold worstOf(List<Hold> holds) {
    return Collections.max(holds, Comparator.comparingDouble(Hold::millis));
  }

  /** What a hold is the answer to. The Scheduler's own tasks only carry work that another began. */
  private Job.Kind originOf(Hold hold) {
    if (!hold.job.isSchedulers()) {
      return hold.job.kind();
    }
    int origin =
        profile.causeOf(
            hold.first,
            event ->
                event instanceof JobStarted(Job job)
                    && !job.isSchedulers()
                    && !job.kind().isMicrotask());
    return origin == Trace.NO_CAUSE
        ? hold.job.kind()
        : ((JobStarted) profile.trace.event(origin)).job().kind();
  }
}
