package dev.fiberscope.trace.timeline;

import dev.fiberscope.trace.Bisection;
import dev.fiberscope.trace.Event;
import dev.fiberscope.trace.Job;
import dev.fiberscope.trace.LoopEvent.Idled;
import dev.fiberscope.trace.LoopEvent.JobAdded;
import dev.fiberscope.trace.LoopEvent.JobCancelled;
import dev.fiberscope.trace.LoopEvent.JobEnded;
import dev.fiberscope.trace.LoopEvent.JobMoved;
import dev.fiberscope.trace.LoopEvent.JobStarted;
import dev.fiberscope.trace.LoopEvent.Painted;
import dev.fiberscope.trace.PromiseEvent.Made;
import dev.fiberscope.trace.PromiseEvent.Settled;
import dev.fiberscope.trace.ReactEvent.CommitStarted;
import dev.fiberscope.trace.ReactEvent.Committed;
import dev.fiberscope.trace.ReactEvent.ComponentCalled;
import dev.fiberscope.trace.ReactEvent.ComponentReturned;
import dev.fiberscope.trace.ReactEvent.RenderDiscarded;
import dev.fiberscope.trace.ReactEvent.RenderFinished;
import dev.fiberscope.trace.ReactEvent.RenderStarted;
import dev.fiberscope.trace.ReactEvent.RenderYielded;
import dev.fiberscope.trace.ReactEvent.Suspended;
import dev.fiberscope.trace.ReactEvent.Threw;
import dev.fiberscope.trace.SchedulerEvent.SliceEnded;
import dev.fiberscope.trace.SchedulerEvent.SliceStarted;
import dev.fiberscope.trace.SchedulerEvent.TaskCancelled;
import dev.fiberscope.trace.SchedulerEvent.TaskFinished;
import dev.fiberscope.trace.SchedulerEvent.TaskStarted;
import dev.fiberscope.trace.SchedulerEvent.TaskThrew;
import dev.fiberscope.trace.SchedulerEvent.TaskYielded;
import dev.fiberscope.trace.StackEvent.Work;
import dev.fiberscope.trace.StackEvent.Worked;
import dev.fiberscope.trace.Trace;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The spans of a run, by track. */
public final class Timeline {
  private static final int SLICES_SAMPLED = 200;

  private Trace trace;
  private int stepsRead;
  private double typicalSlice;
  private Runnable reopen = () -> {};
  private final Waits waitingJobs;
  private final Waits waitingPromises;
  private final Map<Track, List<Span>> tracks = new EnumMap<>(Track.class);
  private final Map<Track, Integer> open = new EnumMap<>(Track.class);
  private final Deque<Optional<Track>> runningJobs = new ArrayDeque<>();

  /** Indexes into the tracks: by task id its yielded run, by root id its uncommitted renders. */
  private final Map<Integer, Integer> yieldedRuns = new HashMap<>();

  private final Map<Integer, List<Integer>> uncommittedRenders = new HashMap<>();
  private List<Integer> currentRenders = new ArrayList<>();

  public Timeline(Trace trace) {
    this.trace = trace;
    this.waitingJobs = new Waits(trace);
    this.waitingPromises = new Waits(trace);
    growTo(trace);
  }

  /** Takes on the steps that a live run has added. Only its one reader may call this. */
  public void growTo(Trace longer) {
    trace = longer;
    waitingJobs.growTo(longer);
    waitingPromises.growTo(longer);
    reopen.run();
    for (; stepsRead < trace.size(); stepsRead++) {
      read(trace.event(stepsRead), stepsRead);
    }
    closeForNow();
    double[] lengths =
        spans(Track.SLICES).stream()
            .limit(SLICES_SAMPLED)
            .filter(
                span ->
                    trace.event(span.first()) instanceof SliceStarted(double budget)
                        && span.duration() >= budget)
            .mapToDouble(Span::duration)
            .sorted()
            .toArray();
    typicalSlice =
        lengths.length < 2 ? Double.POSITIVE_INFINITY : lengths[(lengths.length - 1) / 2];
  }

  /** The median length of the slices that used up their budget; infinite unless several did. */
  public double typicalSlice() {
    return typicalSlice;
  }

  /** Timers and requests, until they are due. */
  public Waits waitingJobs() {
    return waitingJobs;
  }

  /** Pending promises. One that {@code then} returned is left out: it waits for the one before. */
  public Waits waitingPromises() {
    return waitingPromises;
  }

  public List<Span> spans(Track track) {
    return Collections.unmodifiableList(tracks.getOrDefault(track, List.of()));
  }

  /** The index of the first span, from an index on, that ends at or after a time. */
  public int firstEndingFrom(Track track, int from, double time) {
    List<Span> spans = spans(track);
    return Bisection.firstFrom(from, spans.size(), index -> spans.get(index).end() >= time);
  }

  /** The spans that end at or after a step, in order. */
  public Stream<Span> from(Track track, int step) {
    List<Span> spans = spans(track);
    int first = Bisection.first(spans.size(), index -> spans.get(index).last() >= step);
    return spans.subList(first, spans.size()).stream();
  }

  /** The spans that begin within another. */
  public List<Span> within(Track track, Span outer) {
    List<Span> spans = spans(track);
    return spans.subList(
        Bisection.first(spans.size(), index -> spans.get(index).first() >= outer.first()),
        Bisection.first(spans.size(), index -> spans.get(index).first() > outer.last()));
  }

  /** A span's place in its track, counted from 1. */
  public int numberOf(Track track, Span span) {
    List<Span> spans = spans(track);
    return Bisection.first(spans.size(), index -> spans.get(index).first() > span.first());
  }

  /** The span in which a step lies. */
  public Optional<Span> around(Track track, int step) {
    return from(track, step).findFirst().filter(span -> span.first() <= step);
  }

  /** The stretches in which both runs are idle. A run that has ended is idle. */
  public List<Span> idleWith(Timeline other) {
    double end = Math.max(trace.duration(), other.trace.duration());
    List<Span> ours = idleUntil(end);
    List<Span> theirs = other.idleUntil(end);
    List<Span> shared = new ArrayList<>();
    for (int one = 0, two = 0; one < ours.size() && two < theirs.size(); ) {
      Span own = ours.get(one);
      double start = Math.max(own.start(), theirs.get(two).start());
      double stop = Math.min(own.end(), theirs.get(two).end());
      if (start < stop) {
        shared.add(new Span(own.first(), own.last(), start, stop, Span.NONE));
      }
      if (own.end() == stop) {
        one++;
      } else {
        two++;
      }
    }
    return shared;
  }

  private List<Span> idleUntil(double end) {
    List<Span> idle = new ArrayList<>(spans(Track.IDLE));
    idle.add(new Span(trace.size() - 1, trace.size() - 1, trace.duration(), end, Span.NONE));
    return idle;
  }

  private void read(Event event, int step) {
    switch (event) {
      case JobStarted(Job job) -> startJob(job, step);
      case JobAdded(Job job, Job.Station station) when station == Job.Station.WAITING ->
          waitingJobs.begin(job.id(), step);
      case JobMoved moved -> waitingJobs.end(moved.job(), step);
      case JobCancelled(int job) -> waitingJobs.end(job, step);
      case Made made -> waitingPromises.begin(made.promise(), step);
      case Settled settled -> waitingPromises.end(settled.promise(), step);
      case JobEnded _ -> runningJobs.pop().ifPresent(track -> close(track, step));
      case Idled(double millis) -> addEndingAt(Track.IDLE, trace.time(step) - millis, step);
      case Worked(double millis, Work work) when work == Work.LAYOUT ->
          addEndingAt(Track.FORCED_LAYOUTS, trace.time(step) - millis, step);
      case Painted _ -> addEndingAt(Track.PAINTS, trace.time(step), step);
      case SliceStarted _ -> open.put(Track.SLICES, step);
      case SliceEnded _ -> close(Track.SLICES, step);
      case TaskStarted started -> {
        endYield(started.task(), step);
        open.put(Track.TASKS, step);
      }
      case TaskCancelled(int task) -> endYield(task, step);
      case TaskYielded yielded -> {
        yieldedRuns.put(yielded.task(), track(Track.TASKS).size());
        close(Track.TASKS, step);
      }
      case TaskFinished _, TaskThrew _ -> close(Track.TASKS, step);
      case RenderYielded _, RenderFinished _ -> close(Track.WORK_LOOPS, step);
      case RenderStarted started -> {
        open.put(Track.WORK_LOOPS, step);
        currentRenders = uncommittedRenders.computeIfAbsent(started.root(), _ -> new ArrayList<>());
        if (!started.resumed()) {
          currentRenders.clear();
        }
      }
      case ComponentCalled _ -> {
        close(Track.RENDERS, step);
        currentRenders.add(track(Track.RENDERS).size());
        open.put(Track.RENDERS, step);
      }
      case ComponentReturned _, Suspended _, Threw _ -> close(Track.RENDERS, step);
      case RenderDiscarded discarded ->
          uncommittedRenders
              .getOrDefault(discarded.root(), List.of())
              .forEach(index -> link(Track.RENDERS, index, step));
      case CommitStarted started -> {
        uncommittedRenders.remove(started.root());
        open.put(Track.COMMITS, step);
      }
      case Committed _ -> close(Track.COMMITS, step);
      default -> {}
    }
  }

  /** A run that goes on, or that met a limit, ends in the middle of things. */
  private void closeForNow() {
    Map<Track, Integer> unfinished = Map.copyOf(open);
    List<Span> holds = track(Track.HOLDS);
    int settledHolds = Math.max(0, holds.size() - 1);
    List<Span> lastHold = List.copyOf(holds.subList(settledHolds, holds.size()));
    unfinished.keySet().forEach(track -> close(track, trace.size() - 1, trace.duration()));
    reopen =
        () -> {
          open.putAll(unfinished);
          unfinished.keySet().forEach(track -> track(track).removeLast());
          holds.subList(settledHolds, holds.size()).clear();
          holds.addAll(lastHold);
        };
  }

  private void startJob(Job job, int step) {
    waitingJobs.end(job.id(), step);
    if (job.kind().isInput()) {
      addEndingAt(Track.INPUTS, Math.min(job.due(), trace.time(step)), step);
    }
    Track track = job.kind().isMicrotask() ? Track.MICROTASKS : Track.JOBS;
    boolean outermost = runningJobs.isEmpty();
    runningJobs.push(outermost ? Optional.of(track) : Optional.empty());
    if (outermost) {
      open.put(track, step);
    }
  }

  private void endYield(int task, int step) {
    Integer index = yieldedRuns.remove(task);
    if (index != null) {
      link(Track.TASKS, index, step);
    }
  }

  private void link(Track track, int index, int sequel) {
    List<Span> spans = track(track);
    if (index < spans.size()) {
      spans.set(index, spans.get(index).followedBy(sequel));
    }
  }

  private void close(Track track, int last) {
    close(track, last, trace.time(last));
  }

  private void close(Track track, int last, double end) {
    Integer first = open.remove(track);
    if (first != null) {
      track(track).add(span(first, last, end));
      List<Span> holds = track(Track.HOLDS);
      if (track == Track.JOBS) {
        holds.add(span(first, last, end));
      } else if (track == Track.MICROTASKS && !holds.isEmpty()) {
        holds.add(span(holds.removeLast().first(), last, end));
      }
    }
  }

  private Span span(int first, int last, double end) {
    return new Span(first, last, trace.time(first), end, Span.NONE);
  }

  private void addEndingAt(Track track, double start, int step) {
    track(track).add(new Span(step, step, start, trace.time(step), Span.NONE));
  }

  private List<Span> track(Track track) {
    return tracks.computeIfAbsent(track, _ -> new ArrayList<>());
  }
}
