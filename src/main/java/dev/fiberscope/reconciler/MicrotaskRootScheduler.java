package dev.fiberscope.reconciler;

import java.util.ArrayList;
import java.util.List;

/** Notes which roots were updated, and chooses their tasks in one microtask after the event. */
final class MicrotaskRootScheduler extends RootScheduler {
  private final List<FiberRoot> scheduledRoots = new ArrayList<>();
  private boolean didScheduleMicrotask;
  private boolean isFlushing;

  MicrotaskRootScheduler(Reconciler react) {
    super(react);
  }

  @Override
  void schedule(FiberRoot root, double time) {
    if (!scheduledRoots.contains(root)) {
      scheduledRoots.add(root);
    }
    if (!didScheduleMicrotask) {
      didScheduleMicrotask = true;
      react.platform.queueMicrotask(
          react.callee(ReactFunction.PROCESS_ROOT_SCHEDULE),
          () ->
              react.run(ReactFunction.PROCESS_ROOT_SCHEDULE, this::processRootScheduleInMicrotask));
    }
  }

  private void processRootScheduleInMicrotask() {
    didScheduleMicrotask = false;
    scheduledRoots.removeIf(root -> scheduleTaskForRootDuringMicrotask(root) == Lanes.NONE);
    if (!react.has(Behavior.EVENTS_JOIN_PENDING_ACTION)) {
      react.priority.endEvent();
    }
    flushSyncWork();
    if (react.has(Behavior.EVENTS_JOIN_PENDING_ACTION)) {
      react.priority.endEvent();
    }
  }

  private int scheduleTaskForRootDuringMicrotask(FiberRoot root) {
    return react.call(
        ReactFunction.SCHEDULE_TASK_FOR_ROOT,
        () -> scheduleTaskForRoot(root, react.scheduler.now()));
  }

  @Override
  void flushSyncWork() {
    if (!isFlushing && hasSyncWork()) {
      isFlushing = true;
      try {
        react.run(ReactFunction.FLUSH_SYNC_WORK, this::flushSyncWorkOnAllRoots);
      } finally {
        isFlushing = false;
      }
    }
  }

  private boolean hasSyncWork() {
    return scheduledRoots.stream().anyMatch(root -> isSyncWork(root, nextLanes(root)));
  }

  private void flushSyncWorkOnAllRoots() {
    do {
      // By index, since a commit may schedule further roots.
      for (int i = 0; i < scheduledRoots.size(); i++) {
        FiberRoot root = scheduledRoots.get(i);
        int lanes = nextLanes(root);
        if (isSyncWork(root, lanes)) {
          react.run(ReactFunction.PERFORM_SYNC_WORK, () -> performSyncWorkOnRoot(root, lanes));
        }
      }
    } while (hasSyncWork());
  }

  private void performSyncWorkOnRoot(FiberRoot root, int lanes) {
    // Passive effects may change which lanes are next, so the caller must look again.
    if (!react.passiveEffects.flush()) {
      react.rootWork.performSynchronously(root, lanes);
    } else if (react.has(Behavior.RESCHEDULES_AFTER_EFFECTS)) {
      return;
    }
    ensureRootIsScheduled(root);
  }

  @Override
  double eventTime() {
    return react.scheduler.now();
  }

  @Override
  void beforeTask() {}

  @Override
  void afterTask(FiberRoot root) {
    ensureRootIsScheduled(root);
    scheduleTaskForRootDuringMicrotask(root);
  }
}
