package dev.fiberscope.story.findings;

import static java.util.Objects.requireNonNull;

import dev.fiberscope.story.findings.Finding.Share;
import dev.fiberscope.trace.Callee;
import dev.fiberscope.trace.Event;
import dev.fiberscope.trace.Job;
import dev.fiberscope.trace.LoopEvent.JobAdded;
import dev.fiberscope.trace.LoopEvent.JobStarted;
import dev.fiberscope.trace.Place;
import dev.fiberscope.trace.ReactEvent.EffectCalled;
import dev.fiberscope.trace.Trace;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds requests that start only once the one before has been answered. */
record Waterfalls(Profile profile) {
  /** A wait that is shorter than this is not felt. */
  private static final double FELT = 100;

  /** A chain of this many is worth a finding even if each needs the answer before it. */
  private static final int LONG_CHAIN = 3;

  /** An effect that has asked for the same thing this often in a row is going round in a circle. */
  private static final int LOOP = 5;

  private static final int SHOWN = 4;

  /**
   * A request with those that it waited for.
   *
   * @param avoidable how long it waited for answers that it does not seem to need
   * @param repeats how many times in a row its answer has led an effect to ask for it again
   */
  private record Request(
      int step,
      String address,
      double millis,
      @Nullable Request after,
      int depth,
      double avoidable,
      int repeats) {
    List<Request> chain() {
      return Stream.iterate(this, Objects::nonNull, Request::after).toList().reversed();
    }
  }

  List<Finding> findings() {
    Trace trace = profile.trace;
    @Nullable Request[] answers = new Request[trace.size()];
    Map<Integer, Request> byJob = new HashMap<>();
    List<Request> late = new ArrayList<>();
    Map<String, Request> loops = new LinkedHashMap<>();
    for (int step = 0; step < trace.size(); step++) {
      Request behind = trace.cause(step) == Trace.NO_CAUSE ? null : answers[trace.cause(step)];
      Event event = trace.event(step);
      if (event instanceof JobStarted(Job job)) {
        behind = isTheUsersPause(job) ? null : byJob.getOrDefault(job.id(), behind);
      } else if (event instanceof JobAdded(Job job, _)
          && job.kind() == Job.Kind.REQUEST
          && job.due() > trace.time(step)) {
        Request request = request(step, job, behind);
        byJob.put(job.id(), request);
        if (request.repeats >= LOOP) {
          loops.put(request.address, request);
        } else if (request.avoidable >= FELT
            || request.depth >= LONG_CHAIN
            || isTurnOfALoop(request)) {
          late.add(request);
        }
      }
      answers[step] = behind;
    }
    // The longest chain from each first request stands for its branches.
    Map<String, Finding> bySubject = new LinkedHashMap<>();
    Set<Integer> told = new HashSet<>();
    late.sort(Comparator.comparingInt(request -> -request.depth));
    for (Request last : late) {
      if (!told.contains(last.step)
          && told.addAll(last.chain().stream().map(Request::step).toList())) {
        Finding finding = finding(last);
        bySubject.putIfAbsent(finding.subject(), finding);
      }
    }
    return Stream.concat(loops.values().stream().map(this::loop), bySubject.values().stream())
        .toList();
  }

  /** What follows an input or one of the program's timers is not waiting for an answer. */
  private static boolean isTheUsersPause(Job job) {
    boolean isTimer = job.kind() == Job.Kind.TIMEOUT || job.kind() == Job.Kind.INTERVAL;
    Callee.Origin origin = job.callback() == null ? Callee.Origin.HOST : job.callback().origin();
    return job.kind().isInput()
        || (isTimer && origin != Callee.Origin.REACT && origin != Callee.Origin.SCHEDULER);
  }

  private Request request(int step, Job job, @Nullable Request after) {
    double millis = job.due() - profile.trace.time(step);
    if (after == null || after.address.equals(job.detail()) || mayWrite(after)) {
      boolean again =
          after != null
              && after.address.equals(job.detail())
              && profile.effectAround(step) != Trace.NO_CAUSE;
      return new Request(
          step, job.detail(), millis, null, 1, 0, after != null && again ? after.repeats + 1 : 0);
    }
    boolean isSpelled = spelling(job.detail(), after.address).isPresent();
    double avoidable = isSpelled ? Math.min(millis, after.millis) : 0;
    return new Request(
        step, job.detail(), millis, after, after.depth + 1, after.avoidable + avoidable, 0);
  }

  /** Two turns are a chain already, since other data would make it as long as it is. */
  private boolean isTurnOfALoop(Request request) {
    return request.after != null
        && request.millis >= FELT
        && profile
            .sources
            .originOf(request.step)
            .filter(profile.sources.stackAt(request.after.step)::contains)
            .isPresent();
  }

  private Finding loop(Request last) {
    String component =
        profile.nameOf(
            ((EffectCalled) profile.trace.event(profile.effectAround(last.step))).fiber());
    return new Finding(
        Finding.Kind.EFFECT_CASCADE,
        component,
        last.repeats * last.millis,
        last.step,
        Wording.of("effect-cascade.title.request", Wording.code(component)),
        Wording.of("effect-cascade.request", Wording.code(last.address), last.repeats + 1),
        List.of(),
        profile.sources.line("sent", profile.sources.originOf(last.step).orElse(null)),
        Wording.of("cure.effect-loop"),
        "batching-and-effects");
  }

  /** A request that names its method changes something, and what follows must wait for that. */
  private boolean mayWrite(Request request) {
    return profile.sources.stackAt(request.step).stream()
        .flatMap(
            place ->
                IntStream.range(0, 3)
                    .mapToObj(below -> new Place(place.file(), place.line() + below)))
        .anyMatch(
            place -> profile.sources.textAt(place).matches(".*\\b(POST|PUT|PATCH|DELETE)\\b.*"));
  }

  /**
   * The line that has all of an address that the one before it lacks. If there is one, the answer
   * to that request gave no part of the address.
   */
  private Optional<Place> spelling(String address, String before) {
    Set<String> words = Sources.wordsOf(address);
    words.removeAll(Sources.wordsOf(before));
    return words.stream().findFirst().stream()
        .flatMap(
            word ->
                profile.sources.linesWith(word).stream()
                    .filter(place -> profile.sources.textAt(place).contains("/" + word)))
        .filter(place -> Sources.wordsOf(profile.sources.textAt(place)).containsAll(words))
        .findFirst();
  }

  private Finding finding(Request last) {
    List<Request> chain = last.chain();
    double total =
        profile.trace.time(last.step) + last.millis - profile.trace.time(chain.getFirst().step);
    double longest = chain.stream().mapToDouble(Request::millis).max().orElseThrow();
    List<Place> lines =
        chain.stream()
            .skip(1)
            .limit(SHOWN - 1)
            .flatMap(request -> lineOf(request).stream())
            .distinct()
            .toList();
    return new Finding(
        Finding.Kind.REQUEST_WATERFALL,
        lines.stream()
            .flatMap(place -> profile.sources.ownerOf(place).stream())
            .findFirst()
            .orElse(chain.get(1).address),
        total - longest,
        chain.get(1).step,
        Wording.of("request-waterfall.title"),
        Wording.of("request-waterfall", chain.size(), total, longest),
        chain.stream()
            .limit(SHOWN)
            .map(
                request ->
                    new Share(Wording.of("share", Wording.code(request.address)), request.millis))
            .toList(),
        lines.stream().flatMap(place -> profile.sources.line("request", place).stream()).toList(),
        Wording.of(last.avoidable > 0 ? "cure.request-waterfall" : "cure.request-waterfall.needed"),
        "promises");
  }

  /** The line that spells its address, or else the one that led to it. */
  private Optional<Place> lineOf(Request request) {
    return spelling(request.address, requireNonNull(request.after).address)
        .or(() -> profile.sources.originOf(request.step));
  }
}
