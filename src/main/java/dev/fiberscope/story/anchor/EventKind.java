package dev.fiberscope.story.anchor;

import dev.fiberscope.story.Language;
import dev.fiberscope.story.Words;
import dev.fiberscope.trace.Job;
import dev.fiberscope.trace.LoopEvent;
import dev.fiberscope.trace.LoopEvent.FrameStarted;
import dev.fiberscope.trace.LoopEvent.Idled;
import dev.fiberscope.trace.LoopEvent.JobAdded;
import dev.fiberscope.trace.LoopEvent.JobEnded;
import dev.fiberscope.trace.LoopEvent.JobMoved;
import dev.fiberscope.trace.LoopEvent.JobStarted;
import dev.fiberscope.trace.LoopEvent.ListenerCalled;
import dev.fiberscope.trace.LoopEvent.Painted;
import dev.fiberscope.trace.LoopEvent.PhaseEntered;
import dev.fiberscope.trace.OutputEvent.Logged;
import dev.fiberscope.trace.OutputEvent.Remark;
import dev.fiberscope.trace.OutputEvent.Uncaught;
import dev.fiberscope.trace.PromiseEvent.Adopted;
import dev.fiberscope.trace.PromiseEvent.Made;
import dev.fiberscope.trace.PromiseEvent.Settled;
import dev.fiberscope.trace.PromiseEvent.Subscribed;
import dev.fiberscope.trace.ReactEvent;
import dev.fiberscope.trace.ReactEvent.BailedOut;
import dev.fiberscope.trace.ReactEvent.Committed;
import dev.fiberscope.trace.ReactEvent.ComponentCalled;
import dev.fiberscope.trace.ReactEvent.EffectCalled;
import dev.fiberscope.trace.ReactEvent.Pinged;
import dev.fiberscope.trace.ReactEvent.RenderDiscarded;
import dev.fiberscope.trace.ReactEvent.RenderFinished;
import dev.fiberscope.trace.ReactEvent.RenderStarted;
import dev.fiberscope.trace.ReactEvent.RenderYielded;
import dev.fiberscope.trace.ReactEvent.RootScheduled;
import dev.fiberscope.trace.ReactEvent.Suspended;
import dev.fiberscope.trace.ReactEvent.TreeSwapped;
import dev.fiberscope.trace.ReactEvent.UpdateQueued;
import dev.fiberscope.trace.ReactEvent.WorkBegan;
import dev.fiberscope.trace.ReactEvent.WorkCompleted;
import dev.fiberscope.trace.SchedulerEvent;
import dev.fiberscope.trace.SchedulerEvent.HostCallbackRequested;
import dev.fiberscope.trace.SchedulerEvent.HostTimeoutSet;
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
import dev.fiberscope.trace.StackEvent.Left;
import dev.fiberscope.trace.StackEvent.Statement;
import dev.fiberscope.trace.StackEvent.Worked;
import dev.fiberscope.trace.Trace;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The kinds of step that a breakpoint can stop on and that an {@link Anchor} can name. */
public enum EventKind {
  LINE,
  ENTER,
  LEAVE,
  AWAIT,
  RESUME,
  BUSY,
  LOG,
  ERROR,
  QUEUE,
  DUE,
  TASK,
  MICROTASK,
  PROMISE,
  REACTION,
  ADOPT,
  SETTLE,
  LISTENER,
  IDLE,
  FRAME,
  PAINT,
  PHASE,
  SCHEDULE,
  SIFT,
  PROMOTE,
  RUN,
  YIELD,
  DONE,
  THROW,
  CANCEL,
  POP,
  HOST_CALLBACK,
  HOST_TIMEOUT,
  SLICE,
  TIME_UP,
  SLICE_END,
  TURN,
  UPDATE,
  LANES,
  RENDER,
  BEGIN,
  COMPONENT,
  BAIL_OUT,
  COMPLETE,
  SUSPEND,
  PING,
  PAUSE,
  RENDERED,
  DISCARD,
  SWAP,
  EFFECT,
  COMMIT;

  /** A step's kind, or null for bookkeeping that nobody would ask for. */
  public static @Nullable EventKind at(Trace trace, int step) {
    return switch (trace.event(step)) {
      case JobEnded _ -> trace.isTurn(step) ? TURN : null;
      case StackEvent stack -> of(stack);
      case LoopEvent loop -> of(loop);
      case SchedulerEvent scheduler -> of(scheduler);
      case ReactEvent react -> of(react);
      case Made _ -> PROMISE;
      case Subscribed _ -> REACTION;
      case Adopted _ -> ADOPT;
      case Settled _ -> SETTLE;
      case Logged _ -> LOG;
      case Uncaught _ -> ERROR;
      case Remark _ -> null;
    };
  }

  private static @Nullable EventKind of(StackEvent event) {
    return switch (event) {
      case Statement _ -> LINE;
      case Entered entered -> entered.resumed() ? RESUME : ENTER;
      case Left left -> left.exit() == Exit.AWAIT ? AWAIT : LEAVE;
      case Worked _ -> BUSY;
      default -> null;
    };
  }

  private static @Nullable EventKind of(LoopEvent event) {
    return switch (event) {
      case JobAdded _ -> QUEUE;
      case JobMoved _ -> DUE;
      case JobStarted(Job job) -> job.kind().isMicrotask() ? MICROTASK : TASK;
      case ListenerCalled _ -> LISTENER;
      case Idled _ -> IDLE;
      case FrameStarted _ -> FRAME;
      case Painted _ -> PAINT;
      case PhaseEntered _ -> PHASE;
      default -> null;
    };
  }

  private static @Nullable EventKind of(SchedulerEvent event) {
    return switch (event) {
      case TaskScheduled _ -> SCHEDULE;
      case Sifted _ -> SIFT;
      case TaskPromoted _ -> PROMOTE;
      case TaskStarted _ -> RUN;
      case TaskYielded _ -> YIELD;
      case TaskFinished _ -> DONE;
      case TaskThrew _ -> THROW;
      case TaskCancelled _ -> CANCEL;
      case TaskPopped _ -> POP;
      case HostCallbackRequested _ -> HOST_CALLBACK;
      case HostTimeoutSet _ -> HOST_TIMEOUT;
      case SliceStarted _ -> SLICE;
      case YieldChecked checked when checked.yields() -> TIME_UP;
      case SliceEnded _ -> SLICE_END;
      default -> null;
    };
  }

  private static @Nullable EventKind of(ReactEvent event) {
    return switch (event) {
      case UpdateQueued _ -> UPDATE;
      case RootScheduled _ -> LANES;
      case RenderStarted _ -> RENDER;
      case WorkBegan _ -> BEGIN;
      case ComponentCalled _ -> COMPONENT;
      case BailedOut _ -> BAIL_OUT;
      case WorkCompleted _ -> COMPLETE;
      case Suspended _ -> SUSPEND;
      case Pinged _ -> PING;
      case RenderYielded _ -> PAUSE;
      case RenderFinished _ -> RENDERED;
      case RenderDiscarded _ -> DISCARD;
      case TreeSwapped _ -> SWAP;
      case EffectCalled _ -> EFFECT;
      case Committed _ -> COMMIT;
      default -> null;
    };
  }

  public static Optional<EventKind> withId(String id) {
    return Arrays.stream(values()).filter(kind -> kind.id().equals(id)).findFirst();
  }

  /** The first word of an anchor. */
  public String id() {
    return Words.keyOf(this);
  }

  public String title(Language language) {
    return Words.of("story", language).get("kind." + id());
  }
}
