package dev.fiberscope.reconciler;

import dev.fiberscope.reconciler.value.Thenable;
import dev.fiberscope.trace.ReactEvent.Discard;
import dev.fiberscope.trace.ReactEvent.LaneSource;
import dev.fiberscope.trace.ReactEvent.Pinged;
import java.util.HashSet;
import java.util.Set;

/**
 * What a promise does when it settles. It pings the lanes whose render could not commit without it,
 * and it retries each boundary that has committed a fallback for it.
 */
final class WakeUps {

  private final Reconciler react;

  WakeUps(Reconciler react) {
    this.react = react;
  }

  void attachPingListener(Render render, Thenable promise) {
    FiberRoot root = render.root;
    int lanes = render.lanes;
    if (root.pingCache.computeIfAbsent(promise, _ -> new HashSet<>()).add(lanes)) {
      render.didAttachPingListener = true;
      listen(
          promise,
          ReactFunction.PING_SUSPENDED_ROOT,
          () -> pingSuspendedRoot(root, promise, lanes));
    }
  }

  private void pingSuspendedRoot(FiberRoot root, Thenable promise, int lanes) {
    root.pingCache.remove(promise);
    double eventTime = react.roots.eventTime();
    Render render = react.workLoop.renderOf(root);
    boolean isRendering = render != null && Lanes.isSubset(lanes, render.lanes);
    if (isRendering || Lanes.overlap(lanes, root.lanes.suspended)) {
      int step = react.recorder.lead(new Pinged(root.id(), lanes), react.recorder.leadingStep());
      root.causes.note(lanes, step);
    }
    root.lanes.markPinged(lanes);
    react.updates.countPing();
    if (render != null && isRendering) {
      if (render.suspendedRetryLanes == render.lanes) {
        render.suspendedRetryLanes = Lanes.NONE;
      }
      if (wouldNotCommitSoon(render) && !react.workLoop.isRendering) {
        react.workLoop.abandon(render, Discard.PINGED);
      } else {
        render.pingedLanes |= lanes;
      }
    }
    react.roots.ensureRootIsScheduled(root, eventTime);
  }

  private boolean wouldNotCommitSoon(Render render) {
    return render.status == Render.Status.SUSPENDED_WITH_DELAY
        || (render.status == Render.Status.SUSPENDED
            && render.isOnly(Lanes.RETRIES)
            && react.rootWork.throttleLeft() > 0);
  }

  /** The boundary's fallback is being committed. */
  void attachRetryListeners(Fiber boundary) {
    Set<Thenable> cache = boundary.retryCache != null ? boundary.retryCache : new HashSet<>();
    boundary.retryCache = cache;
    for (Thenable promise : boundary.retryQueue) {
      if (cache.add(promise)) {
        listen(
            promise,
            ReactFunction.RESOLVE_RETRY_WAKEABLE,
            () -> {
              cache.remove(promise);
              var update =
                  new Update(
                      Update.Kind.FORCE,
                      react.priority.retryLanes.claim(),
                      react.values.undefined());
              react.updates.request(boundary, null, update, LaneSource.RETRY);
            });
      }
    }
  }

  private void listen(Thenable promise, ReactFunction function, Runnable listener) {
    promise.whenSettled(react.callee(function).name(), () -> react.run(function, listener));
  }
}
