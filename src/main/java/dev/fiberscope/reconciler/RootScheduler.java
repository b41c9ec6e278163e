package dev.fiberscope.reconciler;

import dev.fiberscope.scheduler.Task;
import dev.fiberscope.scheduler.TaskCallback;
import dev.fiberscope.trace.EventPriority;
import dev.fiberscope.trace.Priority;
import dev.fiberscope.trace.ReactEvent.RootScheduled;

/** Gets the thread for roots that have work: by a Scheduler task or, for sync work, a microtask. */
abstract sealed class RootScheduler permits MicrotaskRootScheduler, EagerRootScheduler {
  final Reconciler react;

  RootScheduler(Reconciler react) {
    this.react = react;
  }

  /** Sees to it that the root's most urgent lanes will be worked on. */
  final void ensureRootIsScheduled(FiberRoot root, double time) {
    react.run(ReactFunction.ENSURE_ROOT_IS_SCHEDULED, () -> schedule(root, time));
  }

  final void ensureRootIsScheduled(FiberRoot root) {
    ensureRootIsScheduled(root, react.scheduler.now());
  }

  abstract void schedule(FiberRoot root, double time);

  /** Renders and commits all pending sync work, now. */
  abstract void flushSyncWork();

  /** The time from which an update made now is taken to have waited. */
  abstract double eventTime();

  abstract void beforeTask();

  /** Leaves the root with the task that its remaining work needs, if any. */
  abstract void afterTask(FiberRoot root);

  final int nextLanes(FiberRoot root) {
    Render render = react.workLoop.renderOf(root);
    return root.lanes.getNextLanes(
        render == null ? Lanes.NONE : render.lanes, root.cancelDelayedCommit == null);
  }

  final boolean isSyncWork(FiberRoot root, int lanes) {
    return Lanes.overlap(lanes, Lanes.SYNC) && !root.lanes.isPrerendering(lanes);
  }

  /** Keeps, replaces or cancels the root's task to suit its next lanes, and returns those. */
  final int scheduleTaskForRoot(FiberRoot root, double time) {
    root.lanes.markStarvedLanesAsExpired(time);
    int lanes = nextLanes(root);
    Render render = react.workLoop.renderOf(root);
    if (lanes == Lanes.NONE || (render != null && render.isWaitingForData())) {
      cancelTask(root);
      root.taskLane = Lanes.NONE;
      return Lanes.NONE;
    }
    int lane = Lanes.mostUrgent(lanes);
    EventPriority urgency = Lanes.toEventPriority(lanes);
    Priority priority = isSyncWork(root, lanes) ? null : schedulerPriority(urgency);
    boolean keepsTask = lane == root.taskLane && (priority != null || root.task == null);
    react.recorder.lead(
        new RootScheduled(root.id(), lanes, urgency, priority, keepsTask && root.task != null),
        root.causes.of(lanes, react.recorder.leadingStep()));
    if (!keepsTask) {
      cancelTask(root);
      root.taskLane = lane;
      if (priority != null) {
        root.task = react.scheduler.scheduleCallback(priority, taskFor(root), 0);
      }
    }
    return lanes;
  }

  private static Priority schedulerPriority(EventPriority urgency) {
    return switch (urgency) {
      case DISCRETE, CONTINUOUS -> Priority.USER_BLOCKING;
      case DEFAULT -> Priority.NORMAL;
      case IDLE -> Priority.IDLE;
    };
  }

  private void cancelTask(FiberRoot root) {
    if (root.task != null) {
      react.scheduler.cancelCallback(root.task);
      root.task = null;
    }
  }

  private TaskCallback taskFor(FiberRoot root) {
    return new ReactTask(
        react.callee(ReactFunction.PERFORM_CONCURRENT_WORK),
        didTimeout ->
            react.call(
                ReactFunction.PERFORM_CONCURRENT_WORK,
                () -> performConcurrentWorkOnRoot(root, didTimeout)));
  }

  /** The root's Scheduler task. Returns whether it should be continued in a later slice. */
  private boolean performConcurrentWorkOnRoot(FiberRoot root, boolean didTimeout) {
    beforeTask();
    Task task = root.task;
    if (react.passiveEffects.flush() && root.task != task) {
      return false;
    }
    int lanes = nextLanes(root);
    if (lanes == Lanes.NONE) {
      return false;
    }
    react.rootWork.performConcurrently(root, lanes, didTimeout);
    afterTask(root);
    return root.task == task && (task != null || !react.has(Behavior.ENDS_ORPHANED_TASKS));
  }
}
