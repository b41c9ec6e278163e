package dev.fiberscope.reconciler.hooks;

import dev.fiberscope.reconciler.fiber.ExecutionContext;
import dev.fiberscope.reconciler.fiber.Fiber;
import dev.fiberscope.reconciler.fiber.Hook;
import dev.fiberscope.reconciler.fiber.Lanes;
import dev.fiberscope.reconciler.fiber.QueuedState;
import dev.fiberscope.reconciler.fiber.Update;
import dev.fiberscope.reconciler.fiber.UpdateQueue;
import dev.fiberscope.reconciler.schedule.ConcurrentUpdates;
import dev.fiberscope.reconciler.schedule.UpdatePriority;
import dev.fiberscope.reconciler.schedule.Updates;
import dev.fiberscope.reconciler.value.ReactError;
import dev.fiberscope.reconciler.value.Value;
import dev.fiberscope.reconciler.value.Values;
import dev.fiberscope.reconciler.version.ReactFunction;
import dev.fiberscope.trace.ReactEvent.LaneSource;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** {@code useState}, {@code useReducer} and {@code useOptimistic}, with their setters. */
public record StateHooks(
    ExecutionContext execution,
    Values values,
    UpdatePriority updatePriority,
    Updates updates,
    ConcurrentUpdates concurrentUpdates,
    Hooks hooks,
    AsyncActions asyncActions) {
  /** How a hook's setter queues an action. */
  interface Setter {
    void dispatch(Fiber fiber, UpdateQueue queue, Value action);
  }

  public Hook.State useState(Value initial) {
    return useQueue(
        () -> initial.isFunction() ? hooks.callPure(initial::call) : initial,
        null,
        this::dispatchSetState);
  }

  public Hook.State useReducer(Value reducer, Value initial, Value init) {
    return useQueue(
        () -> init.isUndefined() ? initial : hooks.callPure(() -> init.call(initial)),
        reducer,
        this::dispatchReducerAction);
  }

  /** Its updates apply on top of whatever it is given, until their transition is committed. */
  public Hook.State useOptimistic(Value passthrough, Value reducer) {
    Hooks.Slot<Hook.State> slot = hooks.next(Hook.State.class);
    Hook.State latest = slot.latest();
    if (latest == null) {
      return mount(slot, passthrough, this::dispatchOptimistic);
    }
    QueuedState state = latest.state().copy();
    state.baseState = passthrough;
    process(slot, state, reducer.isFunction() ? reducer : null);
    return slot.keep(new Hook.State(state, latest.dispatch()));
  }

  Hook.State useQueue(Supplier<Value> initial, @Nullable Value reducer, Setter setter) {
    Hooks.Slot<Hook.State> slot = hooks.next(Hook.State.class);
    Hook.State latest = slot.latest();
    if (latest == null) {
      return mount(slot, initial.get(), setter);
    }
    QueuedState state = latest.state().copy();
    if (slot.rerun() == null) {
      process(slot, state, reducer);
    } else {
      applyRenderPhaseUpdates(state, reducer);
    }
    return slot.keep(new Hook.State(state, latest.dispatch()));
  }

  private Hook.State mount(Hooks.Slot<Hook.State> slot, Value initial, Setter setter) {
    var state = new QueuedState(initial);
    Fiber fiber = slot.fiber();
    UpdateQueue queue = state.queue;
    return slot.keep(
        new Hook.State(
            state, values.action("dispatch", call -> setter.dispatch(fiber, queue, call.at(0)))));
  }

  private void process(Hooks.Slot<Hook.State> slot, QueuedState state, @Nullable Value reducer) {
    Hook.State committed = slot.committed();
    state.takePending(committed == null ? null : committed.state());
    Value before = state.state;
    boolean hasUpdates = state.hasUpdates();
    int appliedLanes =
        state.process(execution, slot.fiber(), (value, update) -> apply(reducer, value, update));
    if (!hasUpdates) {
      if (state.queue.interleavedLanes == Lanes.NONE) {
        state.queue.transitionLanes = Lanes.NONE;
      }
      return;
    }
    if (!state.state.equals(before)) {
      execution.render().didReceiveUpdate = true;
      asyncActions.suspendIfUnfinished(appliedLanes);
    }
    state.queue.lastRenderedState = state.state;
  }

  private void applyRenderPhaseUpdates(QueuedState state, @Nullable Value reducer) {
    Value before = state.state;
    for (Update update : state.queue.takePending()) {
      state.replace(reduce(reducer, state.state, update.action));
      state.queue.lastRenderedState = state.state;
    }
    execution.render().didReceiveUpdate |= !state.state.equals(before);
  }

  private Value apply(@Nullable Value reducer, Value state, Update update) {
    Supplier<Value> reduce = () -> reduce(reducer, state, update.action);
    Value next = update.eagerState != null ? update.eagerState : reduce.get();
    Value again =
        reducer != null || update.action.isFunction() ? hooks.callAgain(next, reduce) : next;
    return update.eagerState != null ? next : again;
  }

  /** With no reducer, the action is the next state or a function that gives it. */
  private static Value reduce(@Nullable Value reducer, Value state, Value action) {
    if (reducer != null) {
      return reducer.call(state, action);
    }
    return action.isFunction() ? action.call(state) : action;
  }

  void dispatchSetState(Fiber fiber, UpdateQueue queue, Value action) {
    execution.run(ReactFunction.DISPATCH_SET_STATE, () -> dispatch(fiber, queue, action, true));
  }

  private void dispatchReducerAction(Fiber fiber, UpdateQueue queue, Value action) {
    execution.run(
        ReactFunction.DISPATCH_REDUCER_ACTION, () -> dispatch(fiber, queue, action, false));
  }

  private void dispatch(Fiber fiber, UpdateQueue queue, Value action, boolean isEager) {
    UpdatePriority.Request request = updatePriority.requestUpdateLane();
    var update = new Update(Update.Kind.SET, request.lane(), action);
    update.change = action.preview();
    if (hooks.isRendering(fiber)) {
      hooks.addRenderPhaseUpdate(queue, update);
    } else if (isEager && isKnownToChangeNothing(fiber, queue, update)) {
      concurrentUpdates.enqueueWithoutRendering(fiber, queue, update);
    } else {
      hooks.didUpdateOther(fiber);
      updates.dispatch(fiber, queue, update, request.source());
    }
  }

  /** With nothing queued before it, the new state can be worked out now, without a render. */
  private boolean isKnownToChangeNothing(Fiber fiber, UpdateQueue queue, Update update) {
    if (fiber.lanes != Lanes.NONE
        || (fiber.alternate != null && fiber.alternate.lanes != Lanes.NONE)) {
      return false;
    }
    try {
      update.eagerState = reduce(null, queue.lastRenderedState, update.action);
    } catch (RuntimeException thrown) {
      // The updater will throw again in the render, where a boundary can catch it.
      values.caught(thrown);
    }
    return queue.lastRenderedState.equals(update.eagerState);
  }

  private void dispatchOptimistic(Fiber fiber, UpdateQueue queue, Value action) {
    if (hooks.isRendering(fiber)) {
      throw values.exception(ReactError.OPTIMISTIC_WHILE_RENDERING);
    }
    dispatchOptimisticSetState(fiber, queue, action, LaneSource.OPTIMISTIC);
  }

  /** A sync update that the render of this event's transition takes back. */
  void dispatchOptimisticSetState(Fiber fiber, UpdateQueue queue, Value action, LaneSource source) {
    execution.run(
        ReactFunction.DISPATCH_OPTIMISTIC_SET_STATE,
        () -> {
          var update = new Update(Update.Kind.SET, Lanes.SYNC, action);
          update.revertLane = updatePriority.requestTransitionLane();
          update.change = action.preview();
          if (!hooks.isRendering(fiber)) {
            updates.dispatch(fiber, queue, update, source);
          }
        });
  }
}
