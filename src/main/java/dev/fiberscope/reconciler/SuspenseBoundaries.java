package dev.fiberscope.reconciler;

import static java.util.Objects.requireNonNull;

import dev.fiberscope.reconciler.value.ElementType;
import dev.fiberscope.reconciler.value.Thenable;
import dev.fiberscope.reconciler.value.Value;
import dev.fiberscope.trace.ReactEvent.LaneSource;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Rendering a Suspense boundary. Its first child is an Offscreen fiber with the content. If that
 * suspends, the boundary renders a second time: the content is hidden as it last was committed, and
 * the fallback becomes its sibling.
 */
final class SuspenseBoundaries {
  private final Reconciler react;

  SuspenseBoundaries(Reconciler react) {
    this.react = react;
  }

  @Nullable Fiber update(Fiber boundary) {
    boolean didDefer = boundary.has(Flags.DID_DEFER);
    boundary.isSuspended = boundary.has(Flags.DID_CAPTURE);
    boundary.flags &= ~(Flags.DID_CAPTURE | Flags.DID_DEFER);
    Fiber oldContent = boundary.alternate == null ? null : boundary.alternate.child;
    Fiber oldFallback = oldContent == null ? null : oldContent.sibling;
    Fiber content =
        keepOrCreate(
            oldContent, ElementType.Builtin.OFFSCREEN, boundary.pendingProps.get("children"));
    if (!boundary.isSuspended) {
      if (oldFallback != null) {
        boundary.deleteChild(oldFallback);
      }
      boundary.scope = boundary.scope.under(boundary);
      return react.children.adopt(boundary, List.of(content));
    }
    hide(content, boundary, didDefer);
    Fiber fallback =
        keepOrCreate(
            oldFallback, ElementType.Builtin.FRAGMENT, boundary.pendingProps.get("fallback"));
    if (oldContent != null && oldFallback == null) {
      fallback.flags |= Flags.PLACEMENT;
    }
    react.children.adopt(boundary, List.of(content, fallback));
    if (oldContent != null) {
      react.log.restoreChildren(oldContent);
    }
    return fallback;
  }

  private Fiber keepOrCreate(@Nullable Fiber old, ElementType type, Value children) {
    return old != null
        ? old.createWorkInProgress(children)
        : react.fibers.create(type, null, children);
  }

  /** This render's updates count as done, though the content will apply them only when revealed. */
  private void hide(Fiber content, Fiber boundary, boolean didDefer) {
    int lanes = boundary.scope.lanes();
    content.baseLanes = (content.isSuspended ? content.baseLanes : Lanes.NONE) | lanes;
    content.isSuspended = true;
    content.childLanes =
        boundary.alternate == null ? Lanes.NONE : boundary.alternate.childLanes & ~lanes;
    content.childLanes |= didDefer ? react.render().deferredLane : Lanes.NONE;
  }

  /** The Offscreen fiber, which is worked on only in an attempt to show it. */
  @Nullable Fiber updateContent(Fiber content) {
    content.lanes = Lanes.NONE;
    if (content.isSuspended) {
      content.isSuspended = false;
      content.flags |= Flags.VISIBILITY;
      content.scope = content.scope.revealing(content.baseLanes);
    }
    return react.children.reconcile(content, content.pendingProps);
  }

  /** A boundary with no work of its own tries its content again only if that has an update. */
  @Nullable Fiber bailOut(Fiber boundary) {
    if (boundary.isSuspended
        && (react.contexts.propagateLazily(boundary, false)
            || Lanes.overlap(requireNonNull(boundary.child).childLanes, boundary.scope.lanes()))) {
      return update(boundary);
    }
    if (!boundary.isSuspended || react.has(Behavior.BOUNDARY_CATCHES_ITS_FALLBACK)) {
      boundary.scope = boundary.scope.under(boundary);
    }
    Fiber content = react.beginWork.bailOut(boundary);
    return content != null && boundary.isSuspended ? content.sibling : content;
  }

  /** A fiber in this scope waits for a promise. Marks the boundary, if any, to catch it. */
  void capture(Render render, Fiber fiber, Scope scope, Thenable promise) {
    if (fiber.alternate != null) {
      react.contexts.propagateLazily(fiber, true);
    }
    Fiber boundary = scope.boundary();
    if (boundary == null) {
      react.wakeUps.attachPingListener(render, promise);
      didSuspendWithDelay(render, scope);
      return;
    }
    if (!react.has(Behavior.DELAYS_FALLBACKS)) {
      if (scope.shell() == null) {
        didSuspendWithDelay(render, scope);
      } else if (boundary.alternate == null) {
        render.didSuspend();
      }
    }
    boundary.flags |= Flags.SHOULD_CAPTURE;
    boundary.retryQueue = Fiber.adding(boundary.retryQueue, promise);
    react.wakeUps.attachPingListener(render, promise);
  }

  private void didSuspendWithDelay(Render render, Scope scope) {
    // A render that cannot commit has nothing to hurry for, so it may as well try the siblings.
    boolean cannotCommit = render.isOnly(Lanes.TRANSITIONS) || scope.boundary() == null;
    render.isPrerendering |=
        cannotCommit && !render.didSkipSiblings && react.has(Behavior.PRERENDERS_SIBLINGS);
    render.didSuspendWithDelay();
  }

  void complete(Fiber boundary) {
    Render render = react.render();
    if (boundary.isSuspended && (boundary.alternate == null || !boundary.alternate.isSuspended)) {
      requireNonNull(boundary.child).flags |= Flags.VISIBILITY;
      if (react.has(Behavior.DELAYS_FALLBACKS)) {
        if (boundary.alternate == null || boundary.scope.shell() != null) {
          render.didSuspend();
        } else {
          render.didSuspendWithDelay();
        }
      }
    }
    if (!boundary.retryQueue.isEmpty()) {
      boundary.flags |= Flags.UPDATE;
    }
    if (boundary.has(Flags.SCHEDULE_RETRY)) {
      int lane = react.priority.retryLanes.claim();
      boundary.lanes |= lane;
      render.suspendedRetryLanes |= lane;
      react.updates.announce(render.root, boundary, lane, LaneSource.PRERENDER, "");
    }
  }
}
