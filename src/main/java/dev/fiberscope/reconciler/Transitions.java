package dev.fiberscope.reconciler;

import dev.fiberscope.reconciler.value.Thenable;
import dev.fiberscope.reconciler.value.Value;
import dev.fiberscope.trace.ReactEvent.LaneSource;
import java.util.function.Supplier;

/** {@code startTransition}, {@code useTransition} and {@code useDeferredValue}. */
final class Transitions {
  private final Reconciler react;

  Transitions(Reconciler react) {
    this.react = react;
  }

  void startTransition(Value scope) {
    inTransition(
        () -> {
          if (!react.has(Behavior.ACTIONS)) {
            scope.call();
            return;
          }
          try {
            Thenable action = react.actions.entangle(scope.call());
            if (action != null) {
              action.then("reportGlobalError", _ -> {}, react.platform::reportError);
            }
          } catch (RuntimeException thrown) {
            react.platform.reportError(react.values.caught(thrown));
          }
        });
  }

  private void inTransition(Runnable work) {
    react.run(ReactFunction.START_TRANSITION, () -> react.priority.inTransition(work));
  }

  /** {@code isPending} is ordinary state: urgently true, and false again in the transition. */
  Value useTransition() {
    Value no = react.values.of(false);
    Value yes = react.values.of(true);
    Fiber fiber = react.hooks.fiber();
    QueuedState pending = react.states.useState(no).state();
    UpdateQueue queue = pending.queue;
    Value start =
        react.hooks.once(
            () ->
                react.values.action(
                    "startTransition",
                    call -> startWithFlag(fiber, queue, yes, no, call.at(0)::call)));
    return react.values.array(
        react.hooks.show("useTransition", react.promises.unwrap(pending.state)), start);
  }

  /** Runs a transition, with the state in {@code queue} showing whether it is pending. */
  void startWithFlag(
      Fiber fiber, UpdateQueue queue, Value pending, Value finished, Supplier<Value> scope) {
    Runnable work =
        react.has(Behavior.ACTIONS)
            ? () ->
                react.priority.inTransition(
                    () -> {
                      react.states.dispatchOptimisticSetState(
                          fiber, queue, pending, LaneSource.PENDING_FLAG);
                      react.states.dispatchSetState(fiber, queue, runAction(scope, finished));
                    })
            : () -> {
              react.states.dispatchSetState(fiber, queue, pending);
              react.priority.inTransition(
                  () -> {
                    react.states.dispatchSetState(fiber, queue, finished);
                    var _ = scope.get();
                  });
            };
    react.run(ReactFunction.START_TRANSITION, () -> react.priority.hurry(work));
  }

  /**
   * Returns {@code finished} or, if the action is async or throws, a thenable that stands for it.
   */
  private Value runAction(Supplier<Value> scope, Value finished) {
    var outcome = new Completion(finished);
    try {
      Thenable action = react.actions.entangle(scope.get());
      if (action == null) {
        return finished;
      }
      action.then(
          "chainThenableValue",
          _ -> outcome.mark(Thenable.Status.FULFILLED, finished),
          error -> outcome.mark(Thenable.Status.REJECTED, error));
    } catch (RuntimeException thrown) {
      outcome.mark(Thenable.Status.REJECTED, react.values.caught(thrown));
    }
    return react.values.wrap(outcome);
  }

  /** An urgent render keeps the old value, and leaves a transition to bring the new one. */
  Value useDeferredValue(Value value, Value initial) {
    Hooks.Slot<Hook.Deferred> slot = react.hooks.next(Hook.Deferred.class);
    Fiber fiber = slot.fiber();
    Hook.Deferred committed = slot.committed();
    boolean spawns = react.has(Behavior.SPAWNS_DEFERRED_LANE);
    Value shown = value;
    if (committed == null
        || (spawns && fiber.scope.isRevealing() && !value.equals(committed.value()))) {
      if (spawns && !initial.isUndefined() && !isDeferredRender(fiber)) {
        shown = initial;
        defer(fiber, value);
      }
    } else if (!value.equals(committed.value()) && isUrgent(fiber)) {
      shown = committed.value();
      defer(fiber, value);
    }
    boolean wasStale = committed != null && committed.isStale();
    if (committed != null) {
      react.render().didReceiveUpdate |=
          spawns ? !shown.equals(committed.value()) : wasStale && !isUrgent(fiber);
    }
    return slot.keep(
            new Hook.Deferred(shown, !shown.equals(value) || (wasStale && isUrgent(fiber))))
        .value();
  }

  private boolean isUrgent(Fiber fiber) {
    return Lanes.overlap(fiber.scope.lanes(), Lanes.BLOCKING)
        && !(hasOwnLanes() && isDeferredRender(fiber));
  }

  private boolean isDeferredRender(Fiber fiber) {
    return Lanes.overlap(fiber.scope.lanes(), Lanes.DEFERRED)
        && !(hasOwnLanes() && Lanes.overlap(react.render().lanes, react.priority.updateLanes()));
  }

  private boolean hasOwnLanes() {
    return react.version.lanes().deferred() > 0;
  }

  private void defer(Fiber fiber, Value value) {
    Render render = react.render();
    int lane =
        render.deferredLane != Lanes.NONE
            ? render.deferredLane
            : react.priority.deferredLanes.claim();
    if (react.has(Behavior.SPAWNS_DEFERRED_LANE)) {
      render.deferredLane = lane;
      Fiber boundary = fiber.scope.boundary();
      if (boundary != null) {
        boundary.flags |= Flags.DID_DEFER;
      }
    }
    render.leaveForLater(fiber, lane);
    react.updates.announce(render.root, fiber, lane, LaneSource.DEFERRED_VALUE, value.preview());
  }
}
