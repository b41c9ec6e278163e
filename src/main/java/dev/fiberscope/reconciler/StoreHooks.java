package dev.fiberscope.reconciler;

import dev.fiberscope.reconciler.value.Value;
import dev.fiberscope.trace.ReactEvent;
import dev.fiberscope.trace.ReactEvent.LaneSource;
import java.util.List;

/** {@code useSyncExternalStore}, which gives up time slicing rather than show a store torn. */
final class StoreHooks {
  /** What a component last committed of a store. */
  static final class Subscription {
    private Value snapshot;
    private Value getSnapshot;

    private Subscription(Value snapshot, Value getSnapshot) {
      this.snapshot = snapshot;
      this.getSnapshot = getSnapshot;
    }
  }

  private final Reconciler react;

  StoreHooks(Reconciler react) {
    this.react = react;
  }

  Value useSyncExternalStore(Value subscribe, Value getSnapshot) {
    Hooks.Slot<Hook.Store> slot = react.hooks.next(Hook.Store.class);
    Fiber fiber = slot.fiber();
    Value snapshot = getSnapshot.call();
    Hook.Store latest = slot.latest();
    Hook.Store committed = slot.committed();
    Subscription subscription =
        latest == null ? new Subscription(snapshot, getSnapshot) : latest.subscription();
    boolean changed = committed != null && !snapshot.equals(committed.snapshot());
    react.render().didReceiveUpdate |= changed;
    slot.keep(new Hook.Store(snapshot, subscription));
    boolean subscribes =
        react.effects.useEffect(
            ReactEvent.Effect.PASSIVE,
            () ->
                subscribe.call(
                    react.values.action(
                        "handleStoreChange", _ -> renderIfChanged(fiber, subscription))),
            List.of(subscribe));
    if (changed || subscribes || !getSnapshot.equals(subscription.getSnapshot)) {
      react.effects.afterCommit(
          () -> {
            subscription.snapshot = snapshot;
            subscription.getSnapshot = getSnapshot;
            renderIfChanged(fiber, subscription);
          });
      boolean goesByRoot = committed == null && react.has(Behavior.CHECKS_STORES_OF_NEW_CONTENT);
      int lanes = goesByRoot ? react.render().lanes : fiber.scope.lanes();
      if (!Lanes.overlap(lanes, react.priority.unslicedLanes())) {
        fiber.flags |= Flags.STORE_CHECK;
        fiber.effects.storeChecks().add(() -> isUnchanged(snapshot, getSnapshot));
      }
    }
    return snapshot;
  }

  private void renderIfChanged(Fiber fiber, Subscription subscription) {
    if (!isUnchanged(subscription.snapshot, subscription.getSnapshot)) {
      var update = new Update(Update.Kind.FORCE, Lanes.SYNC, react.values.undefined());
      react.run(
          ReactFunction.FORCE_STORE_RERENDER,
          () -> react.updates.dispatch(fiber, null, update, LaneSource.EXTERNAL_STORE));
    }
  }

  private boolean isUnchanged(Value snapshot, Value getSnapshot) {
    try {
      return snapshot.equals(getSnapshot.call());
    } catch (RuntimeException thrown) {
      // It will throw again in the render, where a boundary can catch it.
      react.values.caught(thrown);
      return false;
    }
  }
}
