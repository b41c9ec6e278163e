package dev.fiberscope.simulation;

import dev.fiberscope.trace.FiberInfo;
import dev.fiberscope.trace.ReactEvent.ChildrenReconciled;
import java.util.Arrays;

/** Follows how deep each fiber lies, to stop a component that renders itself without end. */
final class TreeDepths {
  /** Far deeper than any real page, and reached in a small part of the step limit. */
  static final int LIMIT = 25_000;

  private int[] byFiber = new int[64];
  private String lastComponent = "";

  boolean passesLimit(ChildrenReconciled event) {
    int depth = 1 + (event.fiber() < byFiber.length ? byFiber[event.fiber()] : 0);
    for (FiberInfo child : event.children()) {
      if (child.id() >= byFiber.length) {
        byFiber = Arrays.copyOf(byFiber, child.id() * 2);
      }
      byFiber[child.id()] = depth;
      if (child.kind() == FiberInfo.Kind.COMPONENT) {
        lastComponent = child.label();
      }
    }
    return depth > LIMIT;
  }

  String lastComponent() {
    return lastComponent;
  }
}
