package dev.fiberscope.story.listing;

import dev.fiberscope.story.Words;
import dev.fiberscope.trace.Lane;
import dev.fiberscope.trace.Priority;
import dev.fiberscope.trace.ReactEvent;
import dev.fiberscope.trace.ReactEvent.BailedOut;
import dev.fiberscope.trace.ReactEvent.ChildrenReconciled;
import dev.fiberscope.trace.ReactEvent.ComponentCalled;
import dev.fiberscope.trace.ReactEvent.LanesChanged;
import dev.fiberscope.trace.ReactEvent.RenderDiscarded;
import dev.fiberscope.trace.ReactEvent.RenderStarted;
import dev.fiberscope.trace.ReactEvent.RenderYielded;
import dev.fiberscope.trace.ReactEvent.RootScheduled;
import dev.fiberscope.trace.ReactEvent.UpdateDropped;
import dev.fiberscope.trace.ReactEvent.UpdateQueued;
import dev.fiberscope.trace.ReactEvent.WorkBegan;
import dev.fiberscope.trace.ReactEvent.WorkCompleted;
import dev.fiberscope.trace.SchedulerEvent;
import dev.fiberscope.trace.SchedulerEvent.HostCallbackRequested;
import dev.fiberscope.trace.SchedulerEvent.HostTimeoutSet;
import dev.fiberscope.trace.SchedulerEvent.SliceEnded;
import dev.fiberscope.trace.SchedulerEvent.SliceStarted;
import dev.fiberscope.trace.SchedulerEvent.TaskFinished;
import dev.fiberscope.trace.SchedulerEvent.TaskPromoted;
import dev.fiberscope.trace.SchedulerEvent.TaskScheduled;
import dev.fiberscope.trace.SchedulerEvent.TaskStarted;
import dev.fiberscope.trace.SchedulerEvent.TaskYielded;
import dev.fiberscope.trace.SchedulerEvent.YieldChecked;
import dev.fiberscope.trace.TaskInfo;
import dev.fiberscope.trace.state.Replay;
import dev.fiberscope.trace.state.TraceIndex;

/** Puts a run's own numbers into the test or the assignment that a step made. */
record DecidingValues(Replay replay, Words words) {
  String at(int step) {
    double now = replay.trace().time(step);
    return switch (replay.trace().event(step)) {
      case SchedulerEvent event -> of(event, now);
      case ReactEvent event -> of(event);
      default -> "";
    };
  }

  private String of(SchedulerEvent event, double now) {
    TraceIndex index = replay.index();
    return switch (event) {
      case YieldChecked(double elapsed, double budget, boolean yields) ->
          say(elapsed >= budget ? "over" : yields ? "paint" : "under", elapsed, budget);
      case TaskScheduled(TaskInfo task, _) when task.delay() > 0 ->
          say("start", now, task.delay(), task.startTime());
      case TaskScheduled(TaskInfo task, _) ->
          say("expiry", task.startTime(), task.priority().timeout(), task.expirationTime());
      case TaskStarted(int task, boolean timedOut, _) ->
          say(timedOut ? "expired" : "fresh", task, index.task(task).expirationTime(), now);
      case TaskPromoted(int task) -> say("due", task, index.task(task).startTime(), now);
      case TaskYielded yielded ->
          say(
              "rest",
              yielded.continuation().name().isEmpty() ? "ƒ" : yielded.continuation().name());
      case TaskFinished _ -> say("no-rest");
      case SliceStarted _ -> say("slice", now);
      case SliceEnded ended -> say("more-work", ended.moreWork());
      case HostCallbackRequested requested -> say("transport", requested.transport().label());
      case HostTimeoutSet(int task, double due) -> say("timeout", due, task);
      default -> "";
    };
  }

  private String of(ReactEvent event) {
    return switch (event) {
      case UpdateQueued queued -> say("lane", lanes(queued.lanes()));
      case UpdateDropped dropped -> say("same-state", dropped.change());
      case LanesChanged changed -> say("pending", lanes(changed.pending()));
      case RootScheduled(_, int lanes, _, Priority priority, _) ->
          priority == null
              ? say("sync", lanes(lanes))
              : say("priority", lanes(lanes), priority.label());
      case RenderStarted started -> say("pace." + started.mode().name(), lanes(started.lanes()));
      case RenderDiscarded discarded -> say("lost", lanes(discarded.lanes()));
      case RenderYielded yielded -> say("waits", name(yielded.next()));
      case WorkBegan(int fiber) -> say("fiber", name(fiber));
      case WorkCompleted(int fiber) -> say("fiber", name(fiber));
      case ComponentCalled called -> say("fiber", name(called.fiber()));
      case ChildrenReconciled reconciled -> say("fiber", name(reconciled.fiber()));
      case BailedOut(int fiber, boolean below) ->
          say(below ? "work-below" : "no-work", name(fiber));
      default -> "";
    };
  }

  private String lanes(int lanes) {
    return lanes == 0 ? say("no-lanes") : Lane.labelOf(lanes);
  }

  private String name(int fiber) {
    return replay.index().fiber(fiber).label();
  }

  private String say(String key, Object... values) {
    return words.get("value." + key, values);
  }
}
