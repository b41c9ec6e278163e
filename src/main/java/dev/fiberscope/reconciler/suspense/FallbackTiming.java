package dev.fiberscope.reconciler.suspense;

import dev.fiberscope.reconciler.fiber.Fiber;
import dev.fiberscope.reconciler.fiber.Lanes;
import dev.fiberscope.reconciler.fiber.Render;
import dev.fiberscope.reconciler.fiber.Scope;
import dev.fiberscope.reconciler.version.Behavior;
import dev.fiberscope.reconciler.version.ReactVersion;
import dev.fiberscope.scheduler.Scheduler;
import java.util.Arrays;

/** Decides whether a render with a fallback may be committed, and how long it should wait first. */
public final class FallbackTiming {
  /** The waits that a person cannot tell from slightly shorter ones. */
  private static final double[] UNNOTICED_WAITS = {120, 480, 1080, 1920, 3000, 4320};

  private static final double UNNOTICED_STEP = 1960;

  private final ReactVersion version;
  private final Scheduler scheduler;
  private final Siblings siblings;

  /** When a commit last showed or removed a fallback. */
  private double lastFallbackTime;

  public FallbackTiming(ReactVersion version, Scheduler scheduler, Siblings siblings) {
    this.version = version;
    this.scheduler = scheduler;
    this.siblings = siblings;
  }

  /** A boundary has caught a promise. Its fallback is unwelcome if it would hide content. */
  void didCatch(Render render, Scope scope, Fiber boundary) {
    if (delaysFallbacks() || boundary.isActivityContent()) {
      return;
    }
    if (scope.shell() == null) {
      siblings.didSuspendWithDelay(render, scope);
    } else if (boundary.alternate == null) {
      render.didSuspend();
    }
  }

  /** A boundary has rendered a fallback that is not on the page yet. */
  public void didRenderFallback(Render render, Fiber boundary) {
    if (!delaysFallbacks()) {
      return;
    }
    if (boundary.alternate == null || boundary.scope.shell() != null) {
      render.didSuspend();
    } else {
      render.didSuspendWithDelay();
    }
  }

  /** A commit has shown a fallback, or taken one away. */
  public void didToggleFallback(boolean isShown) {
    if (isShown || !delaysFallbacks()) {
      lastFallbackTime = scheduler.now();
    }
  }

  /** A transition would rather leave the old page up than hide it behind a fallback. */
  public boolean keepsOldPage(Render render) {
    return render.status == Render.Status.SUSPENDED_WITH_DELAY
        && (render.isOnly(Lanes.TRANSITIONS)
            || (render.isOnly(Lanes.RETRIES) && version.has(Behavior.RETRIES_KEEP_OLD_PAGE)));
  }

  /** Whether any wait of this render is the throttle, and not patience with the old page. */
  public boolean isThrottled(Render render) {
    return !delaysFallbacks() || render.status == Render.Status.SUSPENDED;
  }

  public double delayOf(Render render) {
    if (isThrottled(render)) {
      return render.isOnly(Lanes.RETRIES) ? throttleLeft() : 0;
    }
    if (render.status != Render.Status.SUSPENDED_WITH_DELAY) {
      return 0;
    }
    double waited = scheduler.now() - render.root.lanes.lastEventTime(render.lanes);
    return Arrays.stream(UNNOTICED_WAITS)
            .filter(wait -> waited < wait)
            .findFirst()
            .orElse(Math.ceil(waited / UNNOTICED_STEP) * UNNOTICED_STEP)
        - waited;
  }

  /**
   * Retries are committed some time after the last fallback, so that the page does not jump about.
   */
  double throttleLeft() {
    return lastFallbackTime + version.fallbackThrottle() - scheduler.now();
  }

  private boolean delaysFallbacks() {
    return version.has(Behavior.DELAYS_FALLBACKS);
  }
}
