package dev.fiberscope.reconciler;

import dev.fiberscope.reconciler.value.Value;
import dev.fiberscope.trace.Priority;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Chooses a root's task inside the very call that updates it. Sync work waits in a queue. */
final class EagerRootScheduler extends RootScheduler {
  private final Deque<FiberRoot> syncQueue = new ArrayDeque<>();
  private boolean isFlushing;

  /** Every update until React's next task is taken to belong to one event, at this time. */
  private @Nullable Double eventTime;

  EagerRootScheduler(Reconciler react) {
    super(react);
  }

  @Override
  void schedule(FiberRoot root, double time) {
    boolean wasQueued = root.taskLane == Lanes.SYNC;
    if (isSyncWork(root, scheduleTaskForRoot(root, time)) && !wasQueued) {
      syncQueue.add(root);
      react.platform.queueMicrotask(
          react.callee(ReactFunction.FLUSH_SYNC_WORK), this::flushSyncWork);
    }
  }

  @Override
  void flushSyncWork() {
    if (!isFlushing && !syncQueue.isEmpty()) {
      isFlushing = true;
      try {
        react.run(ReactFunction.FLUSH_SYNC_WORK, this::flushSyncCallbacks);
      } finally {
        isFlushing = false;
      }
    }
  }

  private void flushSyncCallbacks() {
    try {
      while (!syncQueue.isEmpty()) {
        FiberRoot root = syncQueue.remove();
        react.run(ReactFunction.PERFORM_SYNC_WORK, () -> performSyncWorkOnRoot(root));
      }
    } catch (RuntimeException thrown) {
      Value error = react.values.caught(thrown);
      var rest = ReactTask.once(react.callee(ReactFunction.FLUSH_SYNC_WORK), this::flushSyncWork);
      react.scheduler.scheduleCallback(Priority.IMMEDIATE, rest, 0);
      throw error.asException();
    }
  }

  private void performSyncWorkOnRoot(FiberRoot root) {
    react.passiveEffects.flush();
    int lanes = root.lanes.getNextLanes(Lanes.NONE, false);
    if (isSyncWork(root, lanes)) {
      react.rootWork.performSynchronously(root, lanes);
    }
    ensureRootIsScheduled(root);
  }

  @Override
  double eventTime() {
    if (react.isWorking()) {
      return react.scheduler.now();
    }
    if (eventTime == null) {
      eventTime = react.scheduler.now();
    }
    return eventTime;
  }

  @Override
  void beforeTask() {
    eventTime = null;
    react.priority.endEvent();
  }

  @Override
  void afterTask(FiberRoot root) {
    ensureRootIsScheduled(root);
  }
}
