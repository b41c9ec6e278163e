package dev.fiberscope.reconciler;

import static java.util.Objects.requireNonNull;

import dev.fiberscope.trace.ReactEvent.Discard;
import dev.fiberscope.trace.ReactEvent.Pace;
import dev.fiberscope.trace.ReactEvent.RenderDiscarded;
import dev.fiberscope.trace.ReactEvent.RenderStarted;
import dev.fiberscope.trace.ReactEvent.RenderYielded;
import org.jspecify.annotations.Nullable;

/**
 * Walks the work-in-progress tree one fiber at a time: down with {@code beginWork}, up with {@code
 * completeWork}. Its place is a pointer and not a call stack, so it can stop between any two
 * fibers.
 */
final class WorkLoop {
  private final Reconciler react;

  /** The render that has begun and not finished. There is one at most, whatever the roots. */
  @Nullable Render render;

  /** Whether that render has the thread at this moment. */
  boolean isRendering;

  WorkLoop(Reconciler react) {
    this.react = react;
  }

  @Nullable Render renderOf(FiberRoot root) {
    return render != null && render.root == root ? render : null;
  }

  /**
   * Goes on with the render of these lanes, or starts one, and returns it when it ends or yields.
   *
   * @param mayPrerenderLater whether a sync render yields on finding that it cannot commit
   */
  Render renderRoot(FiberRoot root, int lanes, Pace pace, boolean mayPrerenderLater) {
    boolean isSliced = pace == Pace.CONCURRENT;
    return react.call(
        isSliced ? ReactFunction.RENDER_ROOT_CONCURRENT : ReactFunction.RENDER_ROOT_SYNC,
        () -> {
          Render current = startOrResume(root, lanes, pace);
          isRendering = true;
          try {
            current.didYield = !work(current, isSliced, mayPrerenderLater);
          } finally {
            isRendering = false;
          }
          if (current.workInProgress != null) {
            react.recorder.record(new RenderYielded(root.id(), current.workInProgress.id()));
          } else {
            render = null;
            if (react.has(Behavior.MARKS_ANCESTORS_LATE)) {
              react.updates.finishQueueing();
            }
          }
          return current;
        });
  }

  private Render startOrResume(FiberRoot root, int lanes, Pace pace) {
    Render paused = renderOf(root);
    if (paused != null && paused.lanes == lanes) {
      react.recorder.lead(
          new RenderStarted(root.id(), paused.shownLanes(), pace, true), paused.startStep);
      if (pace == Pace.CONCURRENT) {
        paused.isPrerendering = root.lanes.isPrerendering(lanes);
      }
      return paused;
    }
    int cause = root.causes.of(lanes, react.recorder.leadingStep());
    if (root.render != null) {
      discard(root.render, Discard.INTERRUPTED, cause);
    }
    if (render != null) {
      discard(render, Discard.OTHER_ROOT, cause);
    }
    return prepareFreshStack(root, lanes, pace, cause);
  }

  private Render prepareFreshStack(FiberRoot root, int lanes, Pace pace, int cause) {
    var fresh = new Render(react, root, lanes);
    render = fresh;
    root.render = fresh;
    react.updates.finishQueueing();
    react.updates.didUpdateWhileWorking = false;
    react.log.startRender();
    fresh.startStep =
        react.recorder.lead(new RenderStarted(root.id(), fresh.shownLanes(), pace, false), cause);
    return fresh;
  }

  /** Throws a render away. Nothing has to be undone, since it never touched the page. */
  void discard(Render lost, Discard reason, int cause) {
    FiberRoot root = lost.root;
    react.recorder.record(new RenderDiscarded(root.id(), lost.shownLanes(), reason), cause);
    root.render = null;
    if (root.cancelDelayedCommit != null) {
      root.cancelDelayedCommit.run();
      root.cancelDelayedCommit = null;
    }
    if (render == lost) {
      render = null;
      react.hooks.forgetRenderPhaseUpdates();
    }
  }

  /** Throws the paused render away before another is ready to take its place. */
  void abandon(Render paused, Discard reason) {
    discard(paused, reason, react.recorder.leadingStep());
    react.updates.finishQueueing();
  }

  /** Returns whether the render got to its end. */
  private boolean work(Render current, boolean isSliced, boolean mayPrerenderLater) {
    while (true) {
      try {
        if (current.halt != null
            && !(isSliced
                ? react.unwinding.resumeConcurrently(current)
                : react.unwinding.resumeSynchronously(current, mayPrerenderLater))) {
          return false;
        }
        if (isSliced) {
          react.run(ReactFunction.WORK_LOOP_CONCURRENT, () -> workLoopConcurrent(current));
        } else {
          react.run(ReactFunction.WORK_LOOP_SYNC, () -> workLoopSync(current));
        }
        return current.workInProgress == null;
      } catch (RuntimeException thrown) {
        react.unwinding.handleThrow(current, react.values.caught(thrown));
      }
    }
  }

  private void workLoopSync(Render current) {
    while (current.workInProgress != null) {
      performUnitOfWork(current, false);
    }
  }

  private void workLoopConcurrent(Render current) {
    while (current.workInProgress != null && !react.scheduler.shouldYieldToHost()) {
      performUnitOfWork(current, false);
    }
  }

  /** {@code isReplay} if the fiber suspended, and what it waited for has come. */
  void performUnitOfWork(Render current, boolean isReplay) {
    Fiber fiber = requireNonNull(current.workInProgress);
    react.run(
        ReactFunction.PERFORM_UNIT_OF_WORK,
        () -> {
          react.platform.chargeForFiber();
          react.promises.startFiber(isReplay);
          Fiber child =
              react.<@Nullable Fiber>call(
                  ReactFunction.BEGIN_WORK, () -> react.beginWork.begin(fiber, isReplay));
          fiber.memoizedProps = fiber.pendingProps;
          if (child != null) {
            current.workInProgress = child;
          } else {
            completeUnitOfWork(current, fiber);
          }
        });
  }

  /** Completes the fiber and each ancestor that is now done, up to the first with a sibling. */
  private void completeUnitOfWork(Render current, Fiber first) {
    for (Fiber fiber = first; fiber != null; fiber = fiber.parent) {
      current.workInProgress = fiber;
      if (fiber.has(Flags.INCOMPLETE)) {
        react.unwinding.unwind(current, fiber, current.didSkipSiblings);
        return;
      }
      Fiber done = fiber;
      react.run(ReactFunction.COMPLETE_WORK, () -> react.completeWork.complete(done));
      if (fiber.sibling != null) {
        current.workInProgress = fiber.sibling;
        return;
      }
    }
    current.workInProgress = null;
    if (current.status == Render.Status.IN_PROGRESS) {
      current.status = Render.Status.COMPLETED;
    }
  }
}
