package dev.fiberscope.reconciler.version;

/** The functions of React that appear on the stack, under their names in 19.0-rc if it has them. */
public enum ReactFunction {
  DISPATCH_DISCRETE_EVENT("dispatchDiscreteEvent"),
  DISPATCH_CONTINUOUS_EVENT("dispatchContinuousEvent"),
  DISPATCH_EVENT("dispatchEvent"),
  START_TRANSITION("startTransition"),
  FLUSH_SYNC("flushSync"),
  UPDATE_CONTAINER("updateContainer"),
  DISPATCH_SET_STATE("dispatchSetState"),
  DISPATCH_REDUCER_ACTION("dispatchReducerAction"),
  DISPATCH_OPTIMISTIC_SET_STATE("dispatchOptimisticSetState"),
  DISPATCH_ACTION_STATE("dispatchActionState"),
  ENQUEUE_SET_STATE("enqueueSetState"),
  FORCE_STORE_RERENDER("forceStoreRerender"),
  SCHEDULE_UPDATE_ON_FIBER("scheduleUpdateOnFiber"),
  ENSURE_ROOT_IS_SCHEDULED("ensureRootIsScheduled"),
  PROCESS_ROOT_SCHEDULE("processRootScheduleInMicrotask"),
  SCHEDULE_TASK_FOR_ROOT("scheduleTaskForRootDuringMicrotask"),
  FLUSH_SYNC_WORK("flushSyncWorkOnAllRoots"),
  PERFORM_CONCURRENT_WORK("performConcurrentWorkOnRoot"),
  PERFORM_SYNC_WORK("performSyncWorkOnRoot"),
  PERFORM_WORK_ON_ROOT("performWorkOnRoot"),
  RENDER_ROOT_SYNC("renderRootSync"),
  RENDER_ROOT_CONCURRENT("renderRootConcurrent"),
  WORK_LOOP_SYNC("workLoopSync"),
  WORK_LOOP_CONCURRENT("workLoopConcurrent"),
  PERFORM_UNIT_OF_WORK("performUnitOfWork"),
  BEGIN_WORK("beginWork"),
  RENDER_WITH_HOOKS("renderWithHooks"),
  COMPLETE_WORK("completeWork"),
  THROW_EXCEPTION("throwException"),
  PING_SUSPENDED_ROOT("pingSuspendedRoot"),
  RESOLVE_RETRY_WAKEABLE("resolveRetryWakeable"),
  COMMIT_ROOT("commitRoot"),
  COMMIT_BEFORE_MUTATION_EFFECTS("commitBeforeMutationEffects"),
  COMMIT_MUTATION_EFFECTS("commitMutationEffects"),
  COMMIT_LAYOUT_EFFECTS("commitLayoutEffects"),
  FLUSH_PASSIVE_EFFECTS("flushPassiveEffects");

  private final String knownAs;

  ReactFunction(String knownAs) {
    this.knownAs = knownAs;
  }

  public String knownAs() {
    return knownAs;
  }
}
