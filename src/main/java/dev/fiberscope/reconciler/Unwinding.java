package dev.fiberscope.reconciler;

import static java.util.Objects.requireNonNull;

import dev.fiberscope.reconciler.value.ReactError;
import dev.fiberscope.reconciler.value.Thenable;
import dev.fiberscope.reconciler.value.Value;
import dev.fiberscope.trace.ReactEvent.Pinged;
import dev.fiberscope.trace.ReactEvent.Suspended;
import java.util.List;

/** What the work loop does when a fiber throws: wait, try it again, or go up to a boundary. */
final class Unwinding {
  private final Reconciler react;

  Unwinding(Reconciler react) {
    this.react = react;
  }

  /** Notes why {@code workInProgress} stopped. */
  void handleThrow(Render render, Value thrown) {
    Fiber fiber = requireNonNull(render.workInProgress);
    Value used = react.promises.suspendedOn(thrown);
    render.thrown = used != null ? used : thrown;
    if (used != null) {
      boolean waits =
          react.has(Behavior.WAITS_IN_PLACE_FOR_DATA)
              && prefersOldPage(render, fiber)
              && !render.hasOtherWork();
      render.halt = waits ? Render.Halt.WAITING_FOR_DATA : Render.Halt.JUST_USED;
    } else {
      render.halt = thrown.asThenable() != null ? Render.Halt.THROWN_PROMISE : Render.Halt.ERROR;
    }
    int cause = fiber.cause;
    if (render.halt == Render.Halt.ERROR) {
      react.errors.recordThrow(
          fiber,
          react.errors.boundaryFrom(fiber.parent == null ? fiber : fiber.parent, true),
          thrown,
          cause);
    } else {
      Fiber boundary = inheritedScope(fiber).boundary();
      react.recorder.lead(
          new Suspended(fiber.id(), boundary == null ? null : boundary.id()), cause);
    }
  }

  private static Scope inheritedScope(Fiber fiber) {
    return fiber.parent == null ? Scope.NONE : fiber.parent.scope;
  }

  /** Whether the fallback that would be shown is worse than leaving the page as it is. */
  private static boolean prefersOldPage(Render render, Fiber fiber) {
    Scope scope = inheritedScope(fiber);
    if (scope.boundary() == null) {
      return true;
    }
    if (render.isOnly(Lanes.TRANSITIONS)) {
      return scope.shell() == null;
    }
    return render.isOnly(Lanes.RETRIES) && scope.boundary() == scope.shell();
  }

  /** Deals with a halt in a sliced render. Returns whether the work loop may go on now. */
  boolean resumeConcurrently(Render render) {
    Render.Halt halt = requireNonNull(render.halt);
    if (halt == Render.Halt.JUST_USED) {
      render.halt = Render.Halt.READY;
      return false;
    }
    if (halt == Render.Halt.WAITING_FOR_DATA || halt == Render.Halt.READY) {
      Thenable promise = requireNonNull(requireNonNull(render.thrown).asThenable());
      if (promise.status().isSettled()) {
        render.halt = null;
        react.workLoop.performUnitOfWork(render, true);
        return true;
      }
      if (halt == Render.Halt.WAITING_FOR_DATA) {
        promise.whenSettled("onResolution", () -> stopWaiting(render.root));
        return false;
      }
    }
    throwAndUnwind(render);
    return true;
  }

  private void stopWaiting(FiberRoot root) {
    Render waiting = react.workLoop.renderOf(root);
    if (waiting != null && waiting.isWaitingForData()) {
      waiting.halt = Render.Halt.READY;
      root.causes.note(waiting.lanes, react.recorder.record(new Pinged(root.id(), waiting.lanes)));
    }
    react.roots.ensureRootIsScheduled(root);
  }

  /** A sync render cannot wait. Returns false if what is left of it is better done in slices. */
  boolean resumeSynchronously(Render render, boolean mayPrerenderLater) {
    boolean justSuspended = render.halt != Render.Halt.ERROR && render.halt != Render.Halt.READY;
    if (justSuspended && inheritedScope(requireNonNull(render.workInProgress)).boundary() == null) {
      render.didSuspendInShell();
    }
    throwAndUnwind(render);
    return !(justSuspended && mayPrerenderLater && render.isPrerendering);
  }

  private void throwAndUnwind(Render render) {
    Fiber fiber = requireNonNull(render.workInProgress);
    Render.Halt halt = render.halt;
    render.halt = null;
    react.hooks.forgetRenderPhaseUpdates();
    fiber.flags |= Flags.INCOMPLETE;
    Value thrown = requireNonNull(render.thrown);
    boolean isPromise =
        react.call(ReactFunction.THROW_EXCEPTION, () -> throwException(render, fiber, thrown));
    if (render.status == Render.Status.FATAL) {
      render.workInProgress = null;
      return;
    }
    boolean skipsSiblings = !react.has(Behavior.RENDERS_SIBLINGS_AFTER_THROW);
    if (isPromise && react.has(Behavior.PRERENDERS_SIBLINGS)) {
      skipsSiblings = !render.isPrerendering;
      render.didSkipSiblings |= skipsSiblings;
      Fiber boundary = inheritedScope(fiber).boundary();
      if (skipsSiblings && boundary != null && halt != Render.Halt.READY) {
        boundary.flags |= Flags.SCHEDULE_RETRY;
      }
    }
    unwind(render, fiber, skipsSiblings);
  }

  /** Marks the boundary that will catch what was thrown. Returns whether that is a promise. */
  private boolean throwException(Render render, Fiber fiber, Value thrown) {
    Thenable promise = thrown.asThenable();
    Scope scope = inheritedScope(fiber);
    if (promise == null) {
      react.errors.captureRenderError(render, fiber, thrown);
      return false;
    }
    if (scope.boundary() == null
        && Lanes.overlap(render.lanes, Lanes.SYNC)
        && react.has(Behavior.SYNC_SUSPENSE_NEEDS_BOUNDARY)) {
      react.errors.captureRenderError(
          render, fiber, react.values.error(ReactError.SUSPENDED_ON_INPUT, ""));
      return false;
    }
    react.suspense.capture(render, fiber, scope, promise);
    return true;
  }

  /** Goes up from an incomplete fiber to the boundary that catches, or to a sibling on the way. */
  void unwind(Render render, Fiber first, boolean skipsSiblings) {
    for (Fiber fiber = first; fiber != null; fiber = fiber.parent) {
      if (fiber.has(Flags.SHOULD_CAPTURE)) {
        fiber.flags = (fiber.flags & ~Flags.FIRST_PASS_MASK) | Flags.DID_CAPTURE;
        render.workInProgress = fiber;
        return;
      }
      if (fiber.parent != null) {
        fiber.parent.flags |= Flags.INCOMPLETE;
        fiber.parent.subtreeFlags = 0;
        fiber.parent.deletions = List.of();
      }
      if (!skipsSiblings && fiber.sibling != null) {
        render.workInProgress = fiber.sibling;
        return;
      }
    }
    render.status = Render.Status.DID_NOT_COMPLETE;
    render.workInProgress = null;
  }
}
