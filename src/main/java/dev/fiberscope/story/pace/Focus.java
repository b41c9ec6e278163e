package dev.fiberscope.story.pace;

import static dev.fiberscope.story.Panel.CONSOLE;
import static dev.fiberscope.story.Panel.FIBERS;
import static dev.fiberscope.story.Panel.INSIDE;
import static dev.fiberscope.story.Panel.LANES;
import static dev.fiberscope.story.Panel.LOOP;
import static dev.fiberscope.story.Panel.PAGE;
import static dev.fiberscope.story.Panel.PROGRAM;
import static dev.fiberscope.story.Panel.STACK;
import static dev.fiberscope.story.Panel.TASK_QUEUE;
import static dev.fiberscope.story.Panel.TIMELINE;
import static dev.fiberscope.story.Panel.TIMER_QUEUE;
import static dev.fiberscope.story.Panel.VARIABLES;

import dev.fiberscope.story.Panel;
import dev.fiberscope.trace.Callee;
import dev.fiberscope.trace.Event;
import dev.fiberscope.trace.Job;
import dev.fiberscope.trace.LoopEvent;
import dev.fiberscope.trace.LoopEvent.Finished;
import dev.fiberscope.trace.LoopEvent.Idled;
import dev.fiberscope.trace.LoopEvent.JobStarted;
import dev.fiberscope.trace.LoopEvent.ListenerCalled;
import dev.fiberscope.trace.LoopEvent.Painted;
import dev.fiberscope.trace.OutputEvent;
import dev.fiberscope.trace.ReactEvent;
import dev.fiberscope.trace.ReactEvent.CommitPhaseEntered;
import dev.fiberscope.trace.ReactEvent.CommitStarted;
import dev.fiberscope.trace.ReactEvent.Committed;
import dev.fiberscope.trace.ReactEvent.EffectCalled;
import dev.fiberscope.trace.ReactEvent.LanesChanged;
import dev.fiberscope.trace.ReactEvent.Pinged;
import dev.fiberscope.trace.ReactEvent.RenderDiscarded;
import dev.fiberscope.trace.ReactEvent.RenderFinished;
import dev.fiberscope.trace.ReactEvent.RenderStarted;
import dev.fiberscope.trace.ReactEvent.RenderYielded;
import dev.fiberscope.trace.ReactEvent.RootScheduled;
import dev.fiberscope.trace.ReactEvent.UpdateQueued;
import dev.fiberscope.trace.ReactEvent.UpdateSkipped;
import dev.fiberscope.trace.SchedulerEvent;
import dev.fiberscope.trace.SchedulerEvent.HostCallbackRequested;
import dev.fiberscope.trace.SchedulerEvent.HostTimeoutCleared;
import dev.fiberscope.trace.SchedulerEvent.HostTimeoutSet;
import dev.fiberscope.trace.SchedulerEvent.Queue;
import dev.fiberscope.trace.SchedulerEvent.Sifted;
import dev.fiberscope.trace.SchedulerEvent.SliceEnded;
import dev.fiberscope.trace.SchedulerEvent.SliceStarted;
import dev.fiberscope.trace.SchedulerEvent.TaskCancelled;
import dev.fiberscope.trace.SchedulerEvent.TaskFinished;
import dev.fiberscope.trace.SchedulerEvent.TaskPopped;
import dev.fiberscope.trace.SchedulerEvent.TaskPromoted;
import dev.fiberscope.trace.SchedulerEvent.TaskScheduled;
import dev.fiberscope.trace.SchedulerEvent.TaskStarted;
import dev.fiberscope.trace.SchedulerEvent.TaskThrew;
import dev.fiberscope.trace.SchedulerEvent.TaskYielded;
import dev.fiberscope.trace.SchedulerEvent.YieldChecked;
import dev.fiberscope.trace.StackEvent;
import dev.fiberscope.trace.StackEvent.Entered;
import dev.fiberscope.trace.StackEvent.FileLoaded;
import dev.fiberscope.trace.StackEvent.Left;
import dev.fiberscope.trace.StackEvent.LoopFolded;
import dev.fiberscope.trace.StackEvent.RunBegan;
import dev.fiberscope.trace.StackEvent.Statement;
import dev.fiberscope.trace.StackEvent.Variables;
import dev.fiberscope.trace.StackEvent.Worked;
import dev.fiberscope.trace.state.Replay;
import java.util.List;

/** Where the eye should go at a step. */
public final class Focus {
  private Focus() {}

  /** The panels in which the step happens, best first. */
  public static List<Panel> of(Replay replay, int step) {
    if (step < 0 || step >= replay.trace().size()) {
      return List.of();
    }
    Event event = replay.trace().event(step);
    if (event instanceof TaskCancelled(int task) && waitsForItsDelay(replay, task, step)) {
      return List.of(TIMER_QUEUE, TIMELINE);
    }
    return of(event);
  }

  static List<Panel> of(Event event) {
    return switch (event) {
      case StackEvent stack -> of(stack);
      case LoopEvent loop -> of(loop);
      case SchedulerEvent scheduler -> of(scheduler);
      case ReactEvent react -> of(react);
      case OutputEvent _ -> List.of(CONSOLE, PROGRAM);
    };
  }

  private static List<Panel> of(StackEvent event) {
    return switch (event) {
      case RunBegan _, FileLoaded _, Statement _, LoopFolded _ -> List.of(PROGRAM);
      case Entered(Callee callee, _) ->
          List.of(
              STACK,
              callee.origin() == Callee.Origin.USER || callee.origin() == Callee.Origin.LIBRARY
                  ? PROGRAM
                  : INSIDE);
      case Left _ -> List.of(STACK);
      case Variables _ -> List.of(VARIABLES);
      case Worked _ -> List.of(TIMELINE, STACK, PROGRAM);
    };
  }

  private static List<Panel> of(LoopEvent event) {
    return switch (event) {
      case Painted _ -> List.of(PAGE, LOOP, TIMELINE);
      case Idled _, Finished _ -> List.of(TIMELINE, LOOP);
      case ListenerCalled _ -> List.of(STACK, LOOP, PAGE);
      case JobStarted(Job job) when job.kind().isInput() -> List.of(LOOP, TIMELINE, STACK);
      default -> List.of(LOOP);
    };
  }

  private static List<Panel> of(SchedulerEvent event) {
    return switch (event) {
      case TaskScheduled(_, Queue queue) -> List.of(panelOf(queue));
      case Sifted sifted -> List.of(panelOf(sifted.queue()));
      case TaskPopped(Queue queue, _) -> List.of(panelOf(queue));
      case TaskPromoted _ -> List.of(TASK_QUEUE, TIMER_QUEUE);
      case TaskStarted _, TaskYielded _, TaskFinished _, TaskThrew _, TaskCancelled _ ->
          List.of(TASK_QUEUE, TIMELINE, STACK);
      case HostCallbackRequested _ -> List.of(LOOP, INSIDE, STACK);
      case HostTimeoutSet _, HostTimeoutCleared _ -> List.of(TIMER_QUEUE, LOOP);
      case SliceStarted _, SliceEnded _ -> List.of(TIMELINE, INSIDE);
      case YieldChecked _ -> List.of(INSIDE, TIMELINE, STACK);
    };
  }

  private static List<Panel> of(ReactEvent event) {
    return switch (event) {
      case UpdateQueued _, UpdateSkipped _, Pinged _ -> List.of(LANES, FIBERS, PROGRAM);
      case LanesChanged _ -> List.of(LANES);
      case RootScheduled _ -> List.of(LANES, INSIDE);
      case RenderStarted _, RenderFinished _, RenderDiscarded _, RenderYielded _, Committed _ ->
          List.of(FIBERS, TIMELINE);
      case CommitStarted _, CommitPhaseEntered _ -> List.of(INSIDE, FIBERS);
      case EffectCalled _ -> List.of(FIBERS, STACK);
      default -> List.of(FIBERS);
    };
  }

  private static Panel panelOf(Queue queue) {
    return queue == Queue.TASK_QUEUE ? TASK_QUEUE : TIMER_QUEUE;
  }

  private static boolean waitsForItsDelay(Replay replay, int task, int step) {
    return replay.index().task(task).startTime() > replay.trace().time(step);
  }
}
