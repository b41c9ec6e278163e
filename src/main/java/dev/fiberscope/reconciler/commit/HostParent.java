package dev.fiberscope.reconciler.commit;

import dev.fiberscope.reconciler.fiber.Fiber;
import dev.fiberscope.reconciler.fiber.Flags;
import dev.fiberscope.reconciler.value.ElementType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A node of the page whose children one commit is changing. */
final class HostParent {
  final Object node;

  private final Fiber fiber;

  /** For each fiber to be placed, the node that it goes before; found once, for all of them. */
  private @Nullable Map<Fiber, Object> anchors;

  HostParent(Fiber fiber, Object node) {
    this.fiber = fiber;
    this.node = node;
  }

  /** The first node after this fiber that is staying where it is. */
  @Nullable Object hostSiblingOf(Fiber placed) {
    if (anchors == null) {
      anchors = new HashMap<>();
      findAnchors(fiber, null, anchors);
    }
    return anchors.get(placed);
  }

  /** Goes through the children from last to first, and returns the first node that stays. */
  private static @Nullable Object findAnchors(
      Fiber parent, @Nullable Object after, Map<Fiber, Object> anchors) {
    List<Fiber> children = new ArrayList<>();
    parent.forEachChild(children::add);
    Object next = after;
    for (Fiber child : children.reversed()) {
      Object first =
          child.isHostInPlace()
              ? child.node()
              : child.type instanceof ElementType.Portal ? next : findAnchors(child, next, anchors);
      if (!child.has(Flags.PLACEMENT)) {
        next = first;
      } else if (next != null) {
        anchors.put(child, next);
      }
    }
    return next;
  }
}
