package dev.fiberscope.reconciler;

import dev.fiberscope.reconciler.value.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives a fiber its children for this render. Each method returns the first of them. */
final class ChildFibers {
  private final Reconciler react;

  ChildFibers(Reconciler react) {
    this.react = react;
  }

  /** A new fiber's children need no placing: they go on the page with it. */
  @Nullable Fiber reconcile(Fiber parent, Value children) {
    return parent.alternate == null
        ? diff(parent, null, children, false)
        : replace(parent, children);
  }

  /** {@link #reconcile}, placing each new child even if the parent is new too. */
  @Nullable Fiber replace(Fiber parent, Value children) {
    return diff(parent, parent.alternate == null ? null : parent.alternate.child, children, true);
  }

  /** {@link #reconcile} that keeps no old child, for a boundary whose children have failed. */
  @Nullable Fiber remount(Fiber parent, Value children) {
    if (parent.alternate == null) {
      return reconcile(parent, children);
    }
    parent.alternate.forEachChild(parent::deleteChild);
    return diff(parent, null, children, true);
  }

  private @Nullable Fiber diff(
      Fiber parent, @Nullable Fiber oldFirst, Value children, boolean places) {
    return adopt(parent, new ChildDiff(react, parent, places).run(oldFirst, children));
  }

  @Nullable Fiber adopt(Fiber parent, List<Fiber> children) {
    if (!children.isEmpty()
        || (parent.alternate != null && parent.alternate.child != null)
        || parent.child != null) {
      react.log.childrenReconciled(parent, children);
    }
    return link(parent, children);
  }

  /** The children are as they were, but one of them has work, so each needs its alternate. */
  static @Nullable Fiber cloneAll(Fiber parent) {
    List<Fiber> clones = new ArrayList<>();
    parent.forEachChild(child -> clones.add(child.createWorkInProgress(child.pendingProps)));
    return link(parent, clones);
  }

  private static @Nullable Fiber link(Fiber parent, List<Fiber> children) {
    Fiber next = null;
    for (Fiber child : children.reversed()) {
      child.parent = parent;
      child.sibling = next;
      next = child;
    }
    parent.child = next;
    return next;
  }
}
