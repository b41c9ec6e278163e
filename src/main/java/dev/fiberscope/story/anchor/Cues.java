package dev.fiberscope.story.anchor;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.fiberscope.story.Words;
import dev.fiberscope.trace.Callee;
import dev.fiberscope.trace.Event;
import dev.fiberscope.trace.FiberInfo;
import dev.fiberscope.trace.Job;
import dev.fiberscope.trace.Lane;
import dev.fiberscope.trace.LoopEvent.JobAdded;
import dev.fiberscope.trace.LoopEvent.JobMoved;
import dev.fiberscope.trace.LoopEvent.JobStarted;
import dev.fiberscope.trace.LoopEvent.ListenerCalled;
import dev.fiberscope.trace.LoopEvent.Phase;
import dev.fiberscope.trace.LoopEvent.PhaseEntered;
import dev.fiberscope.trace.Place;
import dev.fiberscope.trace.PromiseEvent;
import dev.fiberscope.trace.PromiseEvent.Made;
import dev.fiberscope.trace.ReactEvent.BailedOut;
import dev.fiberscope.trace.ReactEvent.ChildrenReconciled;
import dev.fiberscope.trace.ReactEvent.ComponentCalled;
import dev.fiberscope.trace.ReactEvent.EffectCalled;
import dev.fiberscope.trace.ReactEvent.RenderDiscarded;
import dev.fiberscope.trace.ReactEvent.RenderFinished;
import dev.fiberscope.trace.ReactEvent.RenderStarted;
import dev.fiberscope.trace.ReactEvent.RootCreated;
import dev.fiberscope.trace.ReactEvent.RootScheduled;
import dev.fiberscope.trace.ReactEvent.Suspended;
import dev.fiberscope.trace.ReactEvent.UpdateQueued;
import dev.fiberscope.trace.ReactEvent.WorkBegan;
import dev.fiberscope.trace.ReactEvent.WorkCompleted;
import dev.fiberscope.trace.SchedulerEvent.HostTimeoutSet;
import dev.fiberscope.trace.SchedulerEvent.Sifted;
import dev.fiberscope.trace.SchedulerEvent.TaskPopped;
import dev.fiberscope.trace.SchedulerEvent.TaskPromoted;
import dev.fiberscope.trace.SchedulerEvent.TaskThrew;
import dev.fiberscope.trace.StackEvent.Entered;
import dev.fiberscope.trace.StackEvent.Left;
import dev.fiberscope.trace.StackEvent.Statement;
import dev.fiberscope.trace.Trace;
import dev.fiberscope.trace.Transcript;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Reads a trace from its start and gives each step the lines that an anchor can match: its
 * transcript line, or else its {@link EventKind} followed by what it is about.
 */
final class Cues {
  private final Trace trace;
  private final Deque<Callee> stack = new ArrayDeque<>();
  private final Map<Integer, FiberInfo> fibers = new HashMap<>();
  private final Map<Integer, Job> jobs = new HashMap<>();
  private Callee left = Callee.host("");
  private int step = -1;

  Cues(Trace trace) {
    this.trace = trace;
  }

  /** Moves to the next step, if there is one. */
  boolean advance() {
    if (step + 1 == trace.size()) {
      return false;
    }
    switch (trace.event(++step)) {
      case Entered entered -> stack.push(entered.callee());
      case Left _ when !stack.isEmpty() -> left = stack.pop();
      case JobAdded(Job job, _) -> jobs.put(job.id(), job);
      case RootCreated(FiberInfo root, _) -> fibers.put(root.id(), root);
      case ChildrenReconciled(_, List<FiberInfo> children) ->
          children.forEach(child -> fibers.put(child.id(), child));
      default -> {}
    }
    return true;
  }

  int step() {
    return step;
  }

  /** The current step's lines, of which the first is the usual one. */
  List<String> lines(EventKind kind) {
    Event event = trace.event(step);
    String transcript = Transcript.textOf(event);
    return transcript != null
        ? List.of(transcript)
        : subjects(event).stream().map(subject -> (kind.id() + " " + subject).strip()).toList();
  }

  private List<String> subjects(Event event) {
    return switch (event) {
      case Entered(Callee callee, _) -> List.of(callee.name(), callee.knownAs());
      case Left _ -> List.of(left.name(), left.knownAs());
      case JobAdded(Job job, _) -> subjects(job);
      case JobStarted(Job job) -> subjects(job);
      case Made(int promise, String maker) -> List.of("#" + promise, maker);
      case PromiseEvent change -> List.of("#" + change.promise());
      case JobMoved(int job, _) -> subjects(requireNonNull(jobs.get(job)));
      default -> List.of(subject(event));
    };
  }

  private static List<String> subjects(Job job) {
    String kind = Words.keyOf(job.kind());
    String callback = job.callback() == null ? "" : job.callback().name();
    return List.of(kind + " " + (job.detail().isEmpty() ? callback : job.detail()), callback);
  }

  private String subject(Event event) {
    return switch (event) {
      case Statement(Place place) -> place.line() + " " + place.file();
      case ListenerCalled called -> called.type() + " " + called.target();
      case PhaseEntered(Phase phase) -> Words.keyOf(phase);
      case Sifted sifted -> sifted.queue().label();
      case TaskPromoted(int task) -> "#" + task;
      case TaskThrew(int task) -> "#" + task;
      case TaskPopped(_, int task) -> "#" + task;
      case HostTimeoutSet(int task, _) -> "#" + task;
      case UpdateQueued queued -> lanes(queued.lanes());
      case RootScheduled scheduled -> lanes(scheduled.lanes());
      case RenderStarted started -> lanes(started.lanes()) + " " + Words.keyOf(started.mode());
      case RenderFinished finished -> Words.keyOf(finished.outcome());
      case RenderDiscarded discarded -> Words.keyOf(discarded.reason());
      case WorkBegan(int fiber) -> name(fiber);
      case ComponentCalled(int fiber, _) -> name(fiber);
      case BailedOut(int fiber, _) -> name(fiber);
      case WorkCompleted(int fiber) -> name(fiber);
      case Suspended(int fiber, _) -> name(fiber);
      case EffectCalled called -> Words.keyOf(called.effect()) + " " + name(called.fiber());
      default -> "";
    };
  }

  private String name(int id) {
    FiberInfo fiber = requireNonNull(fibers.get(id));
    return fiber.kind() == FiberInfo.Kind.ROOT || fiber.name().isEmpty()
        ? Words.keyOf(fiber.kind())
        : fiber.name();
  }

  private static String lanes(int lanes) {
    return Lane.kindsIn(lanes).stream().map(Lane::label).collect(joining(" "));
  }
}
