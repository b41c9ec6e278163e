package dev.fiberscope.reconciler;

import dev.fiberscope.reconciler.value.ElementType;
import dev.fiberscope.trace.ReactEvent.WorkCompleted;

/** The way up: builds a fiber's node off the page, and gathers what the commit must do below it. */
final class CompleteWork {
  private final Reconciler react;

  CompleteWork(Reconciler react) {
    this.react = react;
  }

  void complete(Fiber fiber) {
    Fiber current = fiber.alternate;
    if (fiber.isHost()) {
      if (current == null || fiber.identity.stateNode == null) {
        createNode(fiber);
      } else if (!fiber.pendingProps.equals(current.memoizedProps)) {
        fiber.flags |= Flags.UPDATE;
      }
    } else if (fiber.type == ElementType.Builtin.SUSPENSE) {
      react.suspense.complete(fiber);
    } else if (current == null && fiber.type instanceof ElementType.Portal(Object container)) {
      react.host.prepareContainer(container);
    }
    bubbleProperties(fiber);
    react.recorder.record(new WorkCompleted(fiber.id()));
  }

  private void createNode(Fiber fiber) {
    if (fiber.type instanceof ElementType.Host(String tag)) {
      Object element = react.host.createInstance(tag, new HostFiber(fiber));
      fiber.forEachChild(
          child -> child.forEachHostNode(node -> react.host.insertBefore(element, node, null)));
      fiber.identity.stateNode = element;
      if (react.host.setInitialProps(element, fiber.pendingProps) || fiber.identity.isHoisted) {
        fiber.flags |= Flags.UPDATE;
      }
    } else {
      fiber.identity.stateNode = react.host.createTextInstance(fiber.pendingProps);
    }
  }

  private static void bubbleProperties(Fiber fiber) {
    // Children that were never visited still bear the flags of an earlier commit.
    boolean didVisitChildren = fiber.alternate == null || fiber.alternate.child != fiber.child;
    fiber.childLanes = Lanes.NONE;
    for (Fiber child = fiber.child; child != null; child = child.sibling) {
      fiber.childLanes |= child.lanes | child.childLanes;
      fiber.subtreeFlags |= didVisitChildren ? child.flags | child.subtreeFlags : 0;
      child.parent = fiber;
    }
  }
}
