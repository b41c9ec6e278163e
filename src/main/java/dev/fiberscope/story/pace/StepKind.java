package dev.fiberscope.story.pace;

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
import dev.fiberscope.trace.LoopEvent.Phase;
import dev.fiberscope.trace.LoopEvent.PhaseEntered;
import dev.fiberscope.trace.LoopEvent.TasksHeld;
import dev.fiberscope.trace.OutputEvent;
import dev.fiberscope.trace.OutputEvent.Remark;
import dev.fiberscope.trace.Place;
import dev.fiberscope.trace.PromiseEvent;
import dev.fiberscope.trace.PromiseEvent.Settled;
import dev.fiberscope.trace.PromiseEvent.Subscribed;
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
import dev.fiberscope.trace.StackEvent.Exit;
import dev.fiberscope.trace.StackEvent.FileLoaded;
import dev.fiberscope.trace.StackEvent.Left;
import dev.fiberscope.trace.StackEvent.LoopFolded;
import dev.fiberscope.trace.StackEvent.RunBegan;
import dev.fiberscope.trace.StackEvent.Statement;
import dev.fiberscope.trace.StackEvent.Variables;
import dev.fiberscope.trace.StackEvent.Work;
import dev.fiberscope.trace.StackEvent.Worked;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a step has in common with the steps that repeat it, and how much it matters.
 *
 * @param variant what sets it apart from other events of its type; null if nothing does
 */
record StepKind(Weight weight, Class<? extends Event> type, @Nullable Object variant) {
  /** The host's turn between two slices. */
  static final StepKind TURN = new StepKind(Weight.HEADLINE, JobEnded.class, null);

  /** From least to most worth an audience's time. */
  enum Weight {
    /** Shown only when every step is. */
    BOOKKEEPING,
    /** Seen, but not dwelt on. */
    DETAIL,
    /** Told in full the first time. */
    KEY,
    /** Told in full the first time, even if the panel that it happens in is hidden. */
    HEADLINE
  }

  /** The kind of an event. {@code frame} is the function that it enters or leaves, if it does. */
  static StepKind of(Event event, @Nullable Callee frame) {
    return new StepKind(weightOf(event, frame), event.getClass(), variantOf(event, frame));
  }

  private static Weight weightOf(Event event, @Nullable Callee frame) {
    boolean users = frame != null && frame.origin() == Callee.Origin.USER;
    return switch (event) {
      case Left(Exit exit) when exit == Exit.AWAIT -> Weight.HEADLINE;
      case Entered entered when entered.resumed() && users -> Weight.HEADLINE;
      case Entered _, Left _ -> users ? Weight.DETAIL : Weight.BOOKKEEPING;
      case Statement _, LoopFolded _ -> Weight.DETAIL;
      case PromiseEvent _ -> Weight.KEY;
      case Worked _, StackEvent.LayoutForced _, OutputEvent _ -> Weight.KEY;
      case RunBegan _, FileLoaded _, Variables _ -> Weight.BOOKKEEPING;
      case LoopEvent loop -> weightOf(loop);
      case SchedulerEvent scheduler -> weightOf(scheduler);
      case ReactEvent react -> weightOf(react);
    };
  }

  private static Weight weightOf(LoopEvent event) {
    return switch (event) {
      case JobStarted(Job job) when job.kind().isInput() -> Weight.HEADLINE;
      case JobAdded(Job job, _) when job.kind().isInput() || job.kind() == Job.Kind.SCRIPT ->
          Weight.BOOKKEEPING;
      case JobStarted(Job job) when job.kind() == Job.Kind.SCRIPT -> Weight.DETAIL;
      case Painted painted -> painted.page() == null ? Weight.DETAIL : Weight.HEADLINE;
      case JobAdded _, JobStarted _, JobMoved _, JobCancelled _, PhaseEntered _ -> Weight.KEY;
      case Idled _, TasksHeld _, FrameStarted _, ListenerCalled _, Finished _ -> Weight.DETAIL;
      case JobEnded _, FrameRequested _ -> Weight.BOOKKEEPING;
    };
  }

  private static Weight weightOf(SchedulerEvent event) {
    return switch (event) {
      case TaskYielded _, TaskPromoted _, TaskCancelled _, TaskThrew _ -> Weight.HEADLINE;
      case TaskStarted started ->
          started.resumed() || started.timedOut() ? Weight.HEADLINE : Weight.KEY;
      case YieldChecked checked -> checked.yields() ? Weight.HEADLINE : Weight.BOOKKEEPING;
      case TaskScheduled _, Sifted _, TaskFinished _, TaskPopped _, HostTimeoutSet _ -> Weight.KEY;
      case HostCallbackRequested _, SliceStarted _, SliceEnded _, HostTimeoutCleared _ ->
          Weight.DETAIL;
    };
  }

  private static Weight weightOf(ReactEvent event) {
    return switch (event) {
      case RenderYielded _ -> Weight.KEY;
      case RenderDiscarded _, Suspended _, Threw _, Committed _ -> Weight.HEADLINE;
      case UpdateQueued _, UpdateDropped _, UpdateSkipped _, RootScheduled _, RenderStarted _ ->
          Weight.KEY;
      case ComponentCalled _, EffectCalled _, Pinged _, RenderFinished _, TreeSwapped _ ->
          Weight.KEY;
      case ReactEvent.CalledTwice _, ReactEvent.ActivityToggled _ -> Weight.KEY;
      case WorkBegan _, WorkCompleted _, BailedOut _ -> Weight.DETAIL;
      case RootCreated _,
          LanesChanged _,
          ComponentReturned _,
          PropsChanged _,
          ChildrenReconciled _,
          CommitStarted _,
          CommitPhaseEntered _ ->
          Weight.BOOKKEEPING;
    };
  }

  private static @Nullable Object variantOf(Event event, @Nullable Callee frame) {
    return switch (event) {
      case Entered _, Left _ -> frame;
      case Statement(Place place) -> place;
      case Worked(_, Work work) -> work;
      case Remark remark -> remark.topic();
      case Subscribed subscribed -> subscribed.role();
      case Settled settled -> settled.rejected();
      case JobAdded(Job job, _) -> job.kind();
      case JobStarted(Job job) -> job.kind();
      case PhaseEntered(Phase phase) -> phase;
      case TaskScheduled(_, Queue queue) -> queue;
      case Sifted sifted -> sifted.to() < sifted.from();
      case TaskStarted started -> started.resumed();
      case UpdateQueued queued -> queued.source();
      case RootScheduled scheduled -> scheduled.priority();
      case RenderStarted started -> started.resumed() ? null : started.mode();
      case ComponentCalled called -> called.reason();
      case RenderFinished finished -> finished.outcome();
      case RenderDiscarded discarded -> discarded.reason();
      case CommitPhaseEntered entered -> entered.phase();
      case EffectCalled called ->
          called.reason() == ReactEvent.EffectReason.RENDER
              ? called.effect()
              : List.of(called.reason(), called.cleanup());
      default -> null;
    };
  }
}
