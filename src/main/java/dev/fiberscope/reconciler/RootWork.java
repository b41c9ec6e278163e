package dev.fiberscope.reconciler;

import dev.fiberscope.trace.ReactEvent.Discard;
import dev.fiberscope.trace.ReactEvent.Outcome;
import dev.fiberscope.trace.ReactEvent.Pace;
import dev.fiberscope.trace.ReactEvent.RenderFinished;
import java.util.Arrays;

/** Renders a root, renders it again if the result cannot be trusted, and decides on its commit. */
final class RootWork {
  /** Fallbacks and the content that replaces them are committed no closer together than this. */
  private static final double THROTTLE = 300;

  private static final double THROTTLE_WHERE_FALLBACKS_ARE_DELAYED = 500;

  /** A shorter wait is not worth a timer. */
  private static final double LEAST_DELAY = 10;

  /** The waits that a person cannot tell from slightly shorter ones. */
  private static final double[] UNNOTICED_WAITS = {120, 480, 1080, 1920, 3000, 4320};

  private static final double UNNOTICED_STEP = 1960;

  private final Reconciler react;
  private final boolean slicesTime;

  /** When a commit last showed or removed a fallback. */
  double lastFallbackTime;

  RootWork(Reconciler react, boolean slicesTime) {
    this.react = react;
    this.slicesTime = slicesTime;
  }

  void performSynchronously(FiberRoot root, int lanes) {
    perform(root, lanes, Pace.BLOCKING_LANE, true);
  }

  void performConcurrently(FiberRoot root, int lanes, boolean didTimeout) {
    perform(root, lanes, paceOf(root, lanes, didTimeout), false);
  }

  private Pace paceOf(FiberRoot root, int lanes, boolean didTimeout) {
    if (!root.lanes.isPrerendering(lanes)) {
      if (Lanes.overlap(lanes, react.priority.unslicedLanes())) {
        return Pace.BLOCKING_LANE;
      }
      if (Lanes.overlap(lanes, root.lanes.expired)) {
        return Pace.EXPIRED_LANE;
      }
      if (didTimeout) {
        return Pace.TASK_TIMED_OUT;
      }
    }
    return slicesTime ? Pace.CONCURRENT : Pace.SLICING_OFF;
  }

  private void perform(FiberRoot root, int lanes, Pace pace, boolean isSync) {
    Render render = react.workLoop.renderRoot(root, lanes, pace, slicesTime);
    if (render.didYield) {
      if (pace != Pace.CONCURRENT) {
        // A blocking render found that it cannot commit. The rest is only a prerender.
        render.suspendRoot(false);
      }
      if (render.workInProgress == null) {
        recordOutcome(render, Outcome.WAITS_FOR_DATA);
        react.workLoop.discard(render, Discard.SUSPENDED, render.finishStep);
      }
      return;
    }
    boolean retriesAnyway =
        render.status == Render.Status.ERRORED && react.has(Behavior.RETRIES_ERRORS_BEFORE_STORES);
    boolean ranOutOfTime = pace == Pace.EXPIRED_LANE || pace == Pace.TASK_TIMED_OUT;
    boolean checksStores =
        pace == Pace.CONCURRENT || (ranOutOfTime && react.has(Behavior.CHECKS_STORES_WHEN_EXPIRED));
    if (checksStores && !retriesAnyway && !isConsistentWithStores(render.tree)) {
      render = renderAgain(render, lanes, Discard.STORE_CHANGED, Pace.STORE_CHANGED);
    }
    if (render.status == Render.Status.ERRORED
        && !Lanes.overlap(lanes, root.lanes.errorRecoveryDisabled)) {
      render = recoverFromError(render);
    }
    finish(render, isSync);
  }

  /** Between two slices a store may have changed, leaving a tree that shows two versions of it. */
  private boolean isConsistentWithStores(Fiber fiber) {
    if (fiber.has(Flags.STORE_CHECK) && !fiber.effects.areStoresUnchanged()) {
      return false;
    }
    if (fiber.subtreeHas(Flags.STORE_CHECK)) {
      for (Fiber child = fiber.child; child != null; child = child.sibling) {
        if (!isConsistentWithStores(child)) {
          return false;
        }
      }
    }
    return true;
  }

  /** The error may come of a race, so all pending work is rendered once more without yielding. */
  private Render recoverFromError(Render failed) {
    RootLanes lanes = failed.root.lanes;
    Render retry = renderAgain(failed, lanes.pending, Discard.ERRORED, Pace.RETRY_AFTER_ERROR);
    if (retry.status == Render.Status.ERRORED
        || (retry.status == Render.Status.DID_NOT_COMPLETE
            && !react.has(Behavior.COMMITS_UNFINISHED_RETRY))) {
      return retry;
    }
    if (retry.didAttachPingListener && react.has(Behavior.DISTRUSTS_SUSPENDED_RETRY)) {
      // It suspended before it came to the error, so nothing shows that the error is gone.
      lanes.errorRecoveryDisabled |= failed.lanes;
      retry.interleavedLanes |= failed.lanes;
      retry.status = Render.Status.SUSPENDED_WITH_DELAY;
    } else {
      retry.recoveredErrors = failed.errors;
    }
    return retry;
  }

  private Render renderAgain(Render render, int lanes, Discard reason, Pace pace) {
    recordOutcome(render, outcomeOf(render));
    react.workLoop.discard(render, reason, render.finishStep);
    return react.workLoop.renderRoot(render.root, lanes, pace, false);
  }

  private void finish(Render render, boolean isSync) {
    boolean isFatal = render.status == Render.Status.FATAL;
    if (isFatal
        || render.status == Render.Status.DID_NOT_COMPLETE
        || (!isSync && keepsOldPage(render))) {
      recordOutcome(render, isFatal ? Outcome.ERRORED : Outcome.WAITS_FOR_DATA);
      render.suspendRoot(!render.didSkipSiblings);
      react.workLoop.discard(
          render, isFatal ? Discard.ERRORED : Discard.SUSPENDED, render.finishStep);
      if (isFatal) {
        react.errors.reportFatal(render.root, render.errors.getLast());
      }
      return;
    }
    double delay = isSync ? 0 : delayOf(render);
    if (delay > LEAST_DELAY) {
      commitLater(render, delay);
    } else {
      recordOutcome(render, outcomeOf(render));
      react.commits.commitRoot(render);
    }
  }

  /** A transition would rather leave the old page up than hide it behind a fallback. */
  private boolean keepsOldPage(Render render) {
    return render.status == Render.Status.SUSPENDED_WITH_DELAY
        && (render.isOnly(Lanes.TRANSITIONS)
            || (render.isOnly(Lanes.RETRIES) && react.has(Behavior.PRERENDERS_SIBLINGS)));
  }

  /** How long the commit should wait, so that loading states do not flicker. */
  private double delayOf(Render render) {
    if (!react.has(Behavior.DELAYS_FALLBACKS)) {
      return render.isOnly(Lanes.RETRIES) ? throttleLeft() : 0;
    }
    if (render.status == Render.Status.SUSPENDED_WITH_DELAY) {
      double waited = react.scheduler.now() - render.root.lanes.lastEventTime(render.lanes);
      return unnoticedWaitAfter(waited) - waited;
    }
    return render.status == Render.Status.SUSPENDED && render.isOnly(Lanes.RETRIES)
        ? throttleLeft()
        : 0;
  }

  double throttleLeft() {
    double throttle =
        react.has(Behavior.DELAYS_FALLBACKS) ? THROTTLE_WHERE_FALLBACKS_ARE_DELAYED : THROTTLE;
    return lastFallbackTime + throttle - react.scheduler.now();
  }

  private static double unnoticedWaitAfter(double waited) {
    return Arrays.stream(UNNOTICED_WAITS)
        .filter(wait -> waited < wait)
        .findFirst()
        .orElse(Math.ceil(waited / UNNOTICED_STEP) * UNNOTICED_STEP);
  }

  private void commitLater(Render render, double delay) {
    FiberRoot root = render.root;
    boolean isThrottled =
        !react.has(Behavior.DELAYS_FALLBACKS) || render.status == Render.Status.SUSPENDED;
    recordOutcome(render, isThrottled ? Outcome.THROTTLED : Outcome.DELAYS_FALLBACK);
    render.suspendRoot(!render.didSkipSiblings);
    if (isThrottled && root.lanes.getNextLanes(Lanes.NONE, false) != Lanes.NONE) {
      // Other work is ready, and its render will replace this one.
      return;
    }
    root.cancelDelayedCommit =
        react.platform.setTimeout(
            react.callee(ReactFunction.COMMIT_ROOT),
            () -> {
              root.cancelDelayedCommit = null;
              react.commits.commitRoot(render);
            },
            delay);
  }

  private static Outcome outcomeOf(Render render) {
    return switch (render.status) {
      case IN_PROGRESS, COMPLETED -> Outcome.COMPLETED;
      case SUSPENDED, SUSPENDED_WITH_DELAY -> Outcome.SHOWS_FALLBACK;
      case DID_NOT_COMPLETE -> Outcome.WAITS_FOR_DATA;
      case ERRORED, FATAL -> Outcome.ERRORED;
    };
  }

  private void recordOutcome(Render render, Outcome outcome) {
    render.finishStep =
        react.recorder.lead(new RenderFinished(render.root.id(), outcome), render.startStep);
  }
}
