package dev.fiberscope.story.why;

import dev.fiberscope.trace.Callee;
import dev.fiberscope.trace.Event;
import dev.fiberscope.trace.Job;
import dev.fiberscope.trace.LoopEvent.JobStarted;
import dev.fiberscope.trace.Place;
import dev.fiberscope.trace.ReactEvent.CommitStarted;
import dev.fiberscope.trace.ReactEvent.Committed;
import dev.fiberscope.trace.ReactEvent.ComponentCalled;
import dev.fiberscope.trace.ReactEvent.EffectCalled;
import dev.fiberscope.trace.ReactEvent.Pinged;
import dev.fiberscope.trace.ReactEvent.RenderDiscarded;
import dev.fiberscope.trace.ReactEvent.RenderStarted;
import dev.fiberscope.trace.ReactEvent.RootScheduled;
import dev.fiberscope.trace.ReactEvent.Suspended;
import dev.fiberscope.trace.ReactEvent.Threw;
import dev.fiberscope.trace.ReactEvent.UpdateQueued;
import dev.fiberscope.trace.SchedulerEvent.TaskPromoted;
import dev.fiberscope.trace.SchedulerEvent.TaskScheduled;
import dev.fiberscope.trace.SchedulerEvent.TaskStarted;
import dev.fiberscope.trace.StackEvent.LoopFolded;
import dev.fiberscope.trace.StackEvent.Statement;
import dev.fiberscope.trace.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The causes of a step that are worth telling, back to the line or the input that began them. */
public final class CauseChain {
  private CauseChain() {}

  /** The step itself, and then each cause. */
  public static List<Integer> of(Trace trace, int step) {
    List<Integer> chain = new ArrayList<>(List.of(step));
    int effect = step;
    for (int cause;
        !isInput(trace.event(effect)) && (cause = trace.cause(effect)) != Trace.NO_CAUSE;
        effect = cause) {
      if (tells(trace.event(cause), trace.event(effect), trace.event(chain.getLast()))) {
        chain.add(cause);
      }
    }
    return chain;
  }

  public static boolean isInput(Event event) {
    return event instanceof JobStarted(Job job) && job.kind().isInput();
  }

  /** The line that an event runs, if it is a statement or a folded loop. */
  public static @Nullable Place lineOf(Event event) {
    return switch (event) {
      case Statement(Place place) -> place;
      case LoopFolded(Place place, _) -> place;
      default -> null;
    };
  }

  /** {@code effect} is the next step in the chain, and {@code told} the next that was kept. */
  private static boolean tells(Event cause, Event effect, Event told) {
    return switch (cause) {
      // One line is enough for each call, and for each nest of calls that is written on it.
      case Statement _, LoopFolded _ ->
          lineOf(effect) == null && !Objects.equals(lineOf(cause), lineOf(told));
      // The Scheduler's and React's own jobs only carry work that a later link names.
      case JobStarted(Job job) ->
          job.kind() != Job.Kind.SCRIPT
              && (job.callback() == null
                  || job.callback().origin() == Callee.Origin.USER
                  || job.callback().origin() == Callee.Origin.LIBRARY
                  || job.callback().origin() == Callee.Origin.HOST);
      case TaskStarted started ->
          !(told instanceof TaskStarted later && later.task() == started.task());
      case RenderStarted started -> !started.resumed();
      case TaskScheduled _,
          TaskPromoted _,
          ComponentCalled _,
          UpdateQueued _,
          RootScheduled _,
          EffectCalled _,
          CommitStarted _,
          Pinged _,
          Suspended _,
          Threw _,
          RenderDiscarded _ ->
          !(cause instanceof CommitStarted && told instanceof Committed);
      default -> false;
    };
  }
}
