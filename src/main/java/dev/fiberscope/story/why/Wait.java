package dev.fiberscope.story.why;

import static java.util.Objects.requireNonNull;

import dev.fiberscope.story.why.Explanation.Link;
import dev.fiberscope.story.why.Explanation.Section;
import dev.fiberscope.trace.Job;
import dev.fiberscope.trace.LoopEvent.JobStarted;
import dev.fiberscope.trace.LoopEvent.Painted;
import dev.fiberscope.trace.SchedulerEvent.TaskPromoted;
import dev.fiberscope.trace.SchedulerEvent.TaskScheduled;
import dev.fiberscope.trace.SchedulerEvent.TaskStarted;
import dev.fiberscope.trace.TaskInfo;
import dev.fiberscope.trace.Trace;
import dev.fiberscope.trace.state.Replay;
import dev.fiberscope.trace.timeline.Span;
import dev.fiberscope.trace.timeline.Timeline;
import dev.fiberscope.trace.timeline.Track;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds what had the thread while a task or a job was ready to run, and why that came first. */
record Wait(Replay replay, Timeline timeline, Phrases phrases) {
  private static final int MOST_NAMED = 8;

  /**
   * One that waited.
   *
   * @param readyAt the step from which it was in its queue
   * @param since the time from which it could have run
   * @param startedAt the step at which it did
   */
  private record Waiter(
      String name,
      int readyAt,
      double since,
      int startedAt,
      @Nullable TaskInfo task,
      @Nullable Job job) {}

  /** The wait of the task or job in which a step ran. Empty if nothing ran in its stead. */
  Optional<Section> of(int step) {
    return waiterOf(step).flatMap(this::explain);
  }

  /** The run of a task in which a step lies or, if the step schedules a task, that one's first. */
  static Optional<Span> taskRunOf(Trace trace, Timeline timeline, int step) {
    if (trace.event(step) instanceof TaskScheduled(TaskInfo task, _)) {
      return timeline
          .from(Track.TASKS, step)
          .filter(
              span ->
                  trace.event(span.first()) instanceof TaskStarted started
                      && started.task() == task.id())
          .findFirst();
    }
    return timeline.around(Track.TASKS, step);
  }

  private Optional<Waiter> waiterOf(int step) {
    Trace trace = replay.trace();
    Optional<Span> run =
        trace.event(step) instanceof TaskScheduled
            ? taskRunOf(trace, timeline, step)
            : taskRunOf(trace, timeline, step)
                .or(() -> timeline.around(Track.MICROTASKS, step))
                .or(() -> timeline.around(Track.JOBS, step));
    return run.map(Span::first)
        .filter(start -> trace.cause(start) != Trace.NO_CAUSE)
        .map(this::waiterAt);
  }

  private Waiter waiterAt(int start) {
    Trace trace = replay.trace();
    int asked = trace.cause(start);
    if (trace.event(start) instanceof TaskStarted started) {
      TaskInfo task = replay.index().task(started.task());
      double since =
          trace.event(asked) instanceof TaskPromoted ? task.startTime() : trace.time(asked);
      return new Waiter(
          "#" + task.id(), Math.min(asked, firstStepFrom(since, asked)), since, start, task, null);
    }
    Job job = ((JobStarted) trace.event(start)).job();
    double since = Math.clamp(job.due(), trace.time(asked), trace.time(start));
    return new Waiter(
        phrases.job(job), Math.max(asked, firstStepFrom(since, asked)), since, start, null, job);
  }

  private int firstStepFrom(double time, int likely) {
    Trace trace = replay.trace();
    return trace.time(likely) == time ? likely : trace.firstStepFrom(time);
  }

  private Optional<Section> explain(Waiter waiter) {
    List<Span> ahead =
        Stream.of(Track.TASKS, Track.JOBS, Track.MICROTASKS, Track.PAINTS)
            .flatMap(
                track ->
                    timeline
                        .from(track, waiter.readyAt)
                        .takeWhile(span -> span.first() < waiter.startedAt)
                        .filter(span -> span.last() < waiter.startedAt && isWorthNaming(span))
                        .filter(span -> span.end() > waiter.since || !wasUnderWay(span, waiter))
                        .limit(MOST_NAMED + 1))
            .sorted(Comparator.comparingInt(Span::first))
            .toList();
    if (ahead.isEmpty()) {
      return Optional.empty();
    }
    List<Link> links = new ArrayList<>();
    ahead.stream()
        .limit(MOST_NAMED)
        .forEach(span -> links.add(new Link(span.first(), reason(span, waiter))));
    if (ahead.size() > MOST_NAMED) {
      links.add(new Link(ahead.get(MOST_NAMED).first(), phrases.say("ahead.more")));
    }
    double waited = replay.trace().time(waiter.startedAt) - waiter.since;
    return Optional.of(
        new Section(phrases.say(waited > 0 ? "wait" : "wait.none", waiter.name, waited), links));
  }

  /** A slice is told by its tasks, React's microtask if it took time, a paint if it held tasks. */
  private boolean isWorthNaming(Span span) {
    if (isPaint(span)) {
      return replay.at(span.first() - 1).loop().display().holdsTasks();
    }
    return !(replay.trace().event(span.first()) instanceof JobStarted(Job job))
        || job.callback() == null
        || switch (job.callback().origin()) {
          case SCHEDULER -> false;
          case REACT -> span.duration() > 0;
          case USER, LIBRARY, HOST -> true;
        };
  }

  private boolean isPaint(Span span) {
    return replay.trace().event(span.first()) instanceof Painted;
  }

  private boolean wasUnderWay(Span span, Waiter waiter) {
    return span.start() < waiter.since || span.first() <= replay.trace().cause(waiter.startedAt);
  }

  private String reason(Span span, Waiter waiter) {
    if (isPaint(span)) {
      return phrases.say("ahead.held");
    }
    boolean underWay = wasUnderWay(span, waiter);
    if (replay.trace().event(span.first()) instanceof TaskStarted started) {
      TaskInfo other = replay.index().task(started.task());
      String name = phrases.task(other.id());
      if (underWay || waiter.task == null) {
        return phrases.say(underWay ? "ahead.running" : "ahead.slice", name, span.duration());
      }
      String key =
          other.expirationTime() == waiter.task.expirationTime() ? "ahead.tie" : "ahead.sooner";
      return phrases.say(
          key, name, span.duration(), other.expirationTime(), waiter.task.expirationTime());
    }
    Job other = ((JobStarted) replay.trace().event(span.first())).job();
    return phrases.say(
        "ahead." + (underWay ? "running" : ruleFor(other, waiter.job)),
        phrases.job(other),
        span.duration());
  }

  /** The event loop's rule that put another job before the one that waited. */
  private static String ruleFor(Job other, @Nullable Job waiting) {
    Job.Kind kind = other.kind();
    Set<Job.Kind> ranked =
        EnumSet.of(Job.Kind.POSTED_TASK, Job.Kind.CONTINUATION, Job.Kind.IDLE_CALLBACK);
    boolean overtook =
        waiting != null
            && !kind.isMicrotask()
            && !kind.isInput()
            && other.id() > waiting.id()
            && other.due() >= waiting.due();
    if (overtook && (ranked.contains(kind) || ranked.contains(requireNonNull(waiting).kind()))) {
      return "priority";
    }
    if (waiting != null
        && (kind == waiting.kind() || (kind.isInput() && waiting.kind().isInput()))) {
      return "older";
    }
    boolean microtaskWaits = waiting != null && waiting.kind().isMicrotask();
    if (kind == Job.Kind.NEXT_TICK) {
      return "tick";
    }
    if (kind.isMicrotask()) {
      return !microtaskWaits
          ? "microtask"
          : requireNonNull(waiting).kind() == Job.Kind.NEXT_TICK ? "drain" : "older";
    }
    if (kind == Job.Kind.ANIMATION_FRAME || kind == Job.Kind.MOVE || kind == Job.Kind.SCROLL) {
      return "frame";
    }
    if (kind.isInput()) {
      return "input";
    }
    Set<Job.Kind> phased = EnumSet.of(Job.Kind.IMMEDIATE, Job.Kind.FILE, Job.Kind.CLOSE);
    return phased.contains(kind) || (waiting != null && phased.contains(waiting.kind()))
        ? "phase"
        : "older";
  }
}
