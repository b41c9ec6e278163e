package dev.fiberscope.reconciler.hooks;

import dev.fiberscope.reconciler.fiber.ExecutionContext;
import dev.fiberscope.reconciler.fiber.Fiber;
import dev.fiberscope.reconciler.fiber.FiberLog;
import dev.fiberscope.reconciler.fiber.Flags;
import dev.fiberscope.reconciler.fiber.Hook;
import dev.fiberscope.reconciler.fiber.LanePools;
import dev.fiberscope.reconciler.fiber.Lanes;
import dev.fiberscope.reconciler.fiber.Render;
import dev.fiberscope.reconciler.value.Value;
import dev.fiberscope.reconciler.version.Behavior;
import dev.fiberscope.reconciler.version.ReactVersion;
import dev.fiberscope.trace.ReactEvent.LaneSource;

/** {@code useDeferredValue}. */
public record DeferredValues(
    ExecutionContext execution,
    ReactVersion version,
    LanePools lanePools,
    FiberLog fiberLog,
    Hooks hooks) {
  /** {@code isStale} where the value lags behind the one that was asked for. */
  private record Deferred(Value value, boolean isStale) implements Hook {}

  /** An urgent render keeps the old value, and leaves a transition to bring the new one. */
  public Value useDeferredValue(Value value, Value initial) {
    Hooks.Slot<Deferred> slot = hooks.next(Deferred.class);
    Fiber fiber = slot.fiber();
    Deferred committed = slot.committed();
    boolean spawns = version.has(Behavior.SPAWNS_DEFERRED_LANE);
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
      execution.render().didReceiveUpdate |=
          spawns ? !shown.equals(committed.value()) : wasStale && !isUrgent(fiber);
    }
    return slot.keep(new Deferred(shown, !shown.equals(value) || (wasStale && isUrgent(fiber))))
        .value();
  }

  private boolean isUrgent(Fiber fiber) {
    return Lanes.overlap(fiber.scope.lanes(), Lanes.BLOCKING)
        && !(hasOwnLanes() && isDeferredRender(fiber));
  }

  private boolean isDeferredRender(Fiber fiber) {
    return Lanes.overlap(fiber.scope.lanes(), Lanes.DEFERRED)
        && !(hasOwnLanes() && Lanes.overlap(execution.render().lanes, lanePools.updateLanes()));
  }

  private boolean hasOwnLanes() {
    return version.lanes().deferred() > 0;
  }

  private void defer(Fiber fiber, Value value) {
    Render render = execution.render();
    int lane = render.deferredLane;
    if (lane == Lanes.NONE) {
      lane =
          Lanes.overlap(render.lanes, Lanes.OFFSCREEN)
              ? Lanes.OFFSCREEN
              : lanePools.claimNextDeferredLane();
    }
    if (version.has(Behavior.SPAWNS_DEFERRED_LANE)) {
      render.deferredLane = lane;
      Fiber boundary = fiber.scope.boundary();
      if (boundary != null) {
        boundary.flags |= Flags.DID_DEFER;
      }
    }
    render.leaveForLater(fiber, lane);
    fiberLog.updateQueued(render.root, fiber, lane, LaneSource.DEFERRED_VALUE, value.preview());
  }
}
