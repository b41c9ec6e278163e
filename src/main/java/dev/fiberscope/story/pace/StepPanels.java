package dev.fiberscope.story.pace;

import static dev.fiberscope.story.Panel.CONSOLE;
import static dev.fiberscope.story.Panel.FIBERS;
import static dev.fiberscope.story.Panel.INSIDE;
import static dev.fiberscope.story.Panel.LANES;
import static dev.fiberscope.story.Panel.LOOP;
import static dev.fiberscope.story.Panel.PAGE;
import static dev.fiberscope.story.Panel.PROGRAM;
import static dev.fiberscope.story.Panel.STACK;
import static dev.fiberscope.story.Panel.STRIP;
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
import dev.fiberscope.trace.LoopEvent.FrameRequested;
import dev.fiberscope.trace.LoopEvent.FrameStarted;
import dev.fiberscope.trace.LoopEvent.Idled;
import dev.fiberscope.trace.LoopEvent.JobAdded;
import dev.fiberscope.trace.LoopEvent.JobCancelled;
import dev.fiberscope.trace.LoopEvent.JobEnded;
import dev.fiberscope.trace.LoopEvent.JobMoved;
import dev.fiberscope.trace.LoopEvent.JobStarted;
import dev.fiberscope.trace.LoopEvent.ListenerCalled;
import dev.fiberscope.trace.LoopEvent.Painted;
import dev.fiberscope.trace.LoopEvent.PhaseEntered;
import dev.fiberscope.trace.LoopEvent.TasksHeld;
import dev.fiberscope.trace.OutputEvent;
import dev.fiberscope.trace.OutputEvent.Logged;
import dev.fiberscope.trace.PromiseEvent;
import dev.fiberscope.trace.ReactEvent;
import dev.fiberscope.trace.ReactEvent.BailedOut;
import dev.fiberscope.trace.ReactEvent.ChildrenReconciled;
import dev.fiberscope.trace.ReactEvent.CommitPhaseEntered;
import dev.fiberscope.trace.ReactEvent.CommitStarted;
import dev.fiberscope.trace.ReactEvent.Committed;
import dev.fiberscope.trace.ReactEvent.ComponentCalled;
import dev.fiberscope.trace.ReactEvent.ComponentReturned;
import dev.fiberscope.trace.ReactEvent.EffectCalled;
import dev.fiberscope.trace.ReactEvent.LanesChanged;
import dev.fiberscope.trace.ReactEvent.Pinged;
import dev.fiberscope.trace.ReactEvent.PropsChanged;
import dev.fiberscope.trace.ReactEvent.RenderDiscarded;
import dev.fiberscope.trace.ReactEvent.RenderFinished;
import dev.fiberscope.trace.ReactEvent.RenderStarted;
import dev.fiberscope.trace.ReactEvent.RenderYielded;
import dev.fiberscope.trace.ReactEvent.RootCreated;
import dev.fiberscope.trace.ReactEvent.RootScheduled;
import dev.fiberscope.trace.ReactEvent.Suspended;
import dev.fiberscope.trace.ReactEvent.Threw;
import dev.fiberscope.trace.ReactEvent.TreeSwapped;
import dev.fiberscope.trace.ReactEvent.UpdateDropped;
import dev.fiberscope.trace.ReactEvent.UpdateQueued;
import dev.fiberscope.trace.ReactEvent.UpdateSkipped;
import dev.fiberscope.trace.ReactEvent.WorkBegan;
import dev.fiberscope.trace.ReactEvent.WorkCompleted;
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
import java.util.List;

/** Where a step can be seen. Playback skips a step whose panels are all hidden. */
final class StepPanels {
  private StepPanels() {}

  /** The panels in which it happens, best first. */
  static List<Panel> of(Event event) {
    return switch (event) {
      case StackEvent stack -> of(stack);
      case LoopEvent loop -> of(loop);
      case SchedulerEvent scheduler -> of(scheduler);
      case ReactEvent react -> of(react);
      case PromiseEvent _ -> List.of(Panel.PROMISES);
      case OutputEvent _ -> List.of(CONSOLE, PROGRAM);
    };
  }

  /** Whether something is seen to change place in it, which takes time to follow. */
  static boolean moves(Event event) {
    return event instanceof TaskScheduled
        || event instanceof Sifted
        || event instanceof TaskPromoted
        || event instanceof TaskStarted
        || event instanceof TaskYielded
        || event instanceof JobAdded
        || event instanceof JobMoved
        || event instanceof JobStarted
        || event instanceof Logged
        || event instanceof Painted;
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
      case Worked _, StackEvent.LayoutForced _ -> List.of(TIMELINE, STRIP, STACK, PROGRAM);
    };
  }

  private static List<Panel> of(LoopEvent event) {
    return switch (event) {
      case Painted _ -> List.of(PAGE, LOOP, TIMELINE);
      case Idled _, Finished _ -> List.of(LOOP, TIMELINE);
      case ListenerCalled _ -> List.of(STACK, LOOP, PAGE);
      case JobStarted(Job job) when job.kind().isInput() -> List.of(LOOP, TIMELINE, STACK);
      case JobAdded _,
          JobMoved _,
          JobCancelled _,
          JobStarted _,
          JobEnded _,
          PhaseEntered _,
          FrameRequested _,
          TasksHeld _,
          FrameStarted _ ->
          List.of(LOOP);
    };
  }

  private static List<Panel> of(SchedulerEvent event) {
    return switch (event) {
      case TaskScheduled(_, Queue queue) -> List.of(Panel.of(queue));
      case Sifted sifted -> List.of(Panel.of(sifted.queue()));
      case TaskPopped(Queue queue, _) -> List.of(Panel.of(queue));
      case TaskPromoted _ -> List.of(TASK_QUEUE, TIMER_QUEUE);
      case TaskStarted _, TaskYielded _, TaskFinished _, TaskThrew _, TaskCancelled _ ->
          List.of(TASK_QUEUE, TIMELINE, STACK);
      case HostTimeoutSet _,
          HostTimeoutCleared _,
          HostCallbackRequested _,
          SliceStarted _,
          SliceEnded _ ->
          List.of(INSIDE);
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
      case EffectCalled _, ReactEvent.CalledTwice _ -> List.of(FIBERS, STACK);
      case ReactEvent.ActivityToggled _ -> List.of(FIBERS);
      case RootCreated _,
          UpdateDropped _,
          WorkBegan _,
          ComponentCalled _,
          ComponentReturned _,
          PropsChanged _,
          ChildrenReconciled _,
          BailedOut _,
          WorkCompleted _,
          Suspended _,
          Threw _,
          TreeSwapped _ ->
          List.of(FIBERS);
    };
  }
}
