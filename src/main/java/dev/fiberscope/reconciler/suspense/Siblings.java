package dev.fiberscope.reconciler.suspense;

import dev.fiberscope.reconciler.fiber.Fiber;
import dev.fiberscope.reconciler.fiber.Flags;
import dev.fiberscope.reconciler.fiber.Lanes;
import dev.fiberscope.reconciler.fiber.Render;
import dev.fiberscope.reconciler.fiber.Scope;
import dev.fiberscope.reconciler.version.Behavior;
import dev.fiberscope.reconciler.version.ReactVersion;

/**
 * What becomes of the siblings of a component that throws, in which each version has its own way.
 */
public record Siblings(ReactVersion version) {
  /** Whether they are left out of this render. If so, the boundary may prerender them later. */
  boolean skip(Render render, Scope scope, boolean isPromise, boolean hasWaited) {
    if (!isPromise || !version.has(Behavior.PRERENDERS_SIBLINGS)) {
      return !version.has(Behavior.RENDERS_SIBLINGS_AFTER_THROW);
    }
    if (render.isPrerendering || Lanes.overlap(render.lanes, Lanes.OFFSCREEN)) {
      return false;
    }
    render.didSkipSiblings = true;
    Fiber boundary = scope.boundary();
    if (boundary != null && !boundary.isActivityContent() && !hasWaited) {
      boundary.flags |= Flags.SCHEDULE_RETRY;
    }
    return true;
  }

  /** A render that cannot commit has nothing to hurry for, so it may as well try the siblings. */
  void didSuspendWithDelay(Render render, Scope scope) {
    boolean cannotCommit = render.isOnly(Lanes.TRANSITIONS) || scope.boundary() == null;
    render.isPrerendering |=
        cannotCommit && !render.didSkipSiblings && version.has(Behavior.PRERENDERS_SIBLINGS);
    render.didSuspendWithDelay();
  }
}
