package dev.fiberscope.reconciler;

import dev.fiberscope.reconciler.value.ReactError;
import dev.fiberscope.reconciler.value.Thenable;
import dev.fiberscope.reconciler.value.Value;
import dev.fiberscope.trace.ReactEvent.LaneSource;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** {@code useActionState}: runs its actions one after another, each on the result of the last. */
final class ActionQueue {
  private record Call(Value action, Value payload, boolean isTransition, Completion result) {}

  private final Reconciler react;
  private final Deque<Call> calls = new ArrayDeque<>();
  private Value state;

  /** Null after an action has failed, which ends the queue. */
  private @Nullable Value action;

  private ActionQueue(Reconciler react, Value action, Value state) {
    this.react = react;
    this.action = action;
    this.state = state;
  }

  /** The state is a thenable for the last call's result, so a render waits for it. */
  static Value useActionState(Reconciler react, Value action, Value initial) {
    Fiber fiber = react.hooks.fiber();
    QueuedState result =
        react
            .states
            .useQueue(() -> initial, (_, next) -> next, react.states::dispatchSetState)
            .state();
    QueuedState pending = react.states.useState(react.values.of(false)).state();
    Value state = fiber.alternate == null ? result.state : react.promises.unwrap(result.state);
    Hooks.Slot<Hook.Action> slot = react.hooks.next(Hook.Action.class);
    Hook.Action hook = slot.latest();
    if (hook == null) {
      var queue = new ActionQueue(react, action, initial);
      Value dispatch =
          react.values.action(
              "dispatch",
              call ->
                  react.run(
                      ReactFunction.DISPATCH_ACTION_STATE,
                      () -> queue.dispatch(fiber, result.queue, pending.queue, call.at(0))));
      hook = new Hook.Action(action, queue, dispatch);
    } else if (fiber.alternate != null && !action.equals(hook.action())) {
      ActionQueue queue = hook.queue();
      react.effects.afterCommit(() -> queue.action = action);
    }
    return react.values.array(
        react.hooks.show("useActionState", state), slot.keep(hook).dispatch(), pending.state);
  }

  private void dispatch(Fiber fiber, UpdateQueue results, UpdateQueue pending, Value payload) {
    if (react.hooks.isRendering(fiber)) {
      throw react.values.exception(ReactError.ACTION_WHILE_RENDERING);
    }
    if (action == null) {
      return;
    }
    var call = new Call(action, payload, react.priority.isInTransition(), new Completion(state));
    if (call.isTransition) {
      react.states.dispatchOptimisticSetState(
          fiber, pending, react.values.of(true), LaneSource.PENDING_FLAG);
    }
    react.states.dispatchSetState(fiber, results, react.values.wrap(call.result));
    calls.add(call);
    if (calls.size() == 1) {
      start(call);
    }
  }

  private void start(Call call) {
    if (call.isTransition) {
      react.priority.inTransition(() -> run(call));
    } else {
      run(call);
    }
  }

  private void run(Call call) {
    try {
      Value returned = call.action.call(state, call.payload);
      Thenable promise =
          call.isTransition ? react.actions.entangle(returned) : returned.asThenable();
      if (promise == null) {
        succeed(returned);
      } else {
        promise.then("onActionSuccess", this::succeed, this::fail);
      }
    } catch (RuntimeException thrown) {
      fail(react.values.caught(thrown));
    }
  }

  private void succeed(Value next) {
    state = next;
    calls.remove().result.mark(Thenable.Status.FULFILLED, next);
    if (!calls.isEmpty()) {
      start(calls.element());
    }
  }

  private void fail(Value error) {
    action = null;
    while (!calls.isEmpty()) {
      calls.remove().result.mark(Thenable.Status.REJECTED, error);
    }
  }
}
