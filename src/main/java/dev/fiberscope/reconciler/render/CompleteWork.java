package dev.fiberscope.reconciler.render;

import dev.fiberscope.reconciler.fiber.Fiber;
import dev.fiberscope.reconciler.fiber.Flags;
import dev.fiberscope.reconciler.fiber.Lanes;
import dev.fiberscope.reconciler.fiber.Warnings;
import dev.fiberscope.reconciler.renderer.HostConfig;
import dev.fiberscope.reconciler.renderer.HostFiber;
import dev.fiberscope.reconciler.value.ElementType;
import dev.fiberscope.trace.ReactEvent.WorkCompleted;
import dev.fiberscope.trace.Recorder;

/** The way up: builds a fiber's node off the page, and gathers what the commit must do below it. */
public record CompleteWork(
    Recorder recorder,
    HostConfig hostConfig,
    SuspenseBoundaries suspenseBoundaries,
    Activities activities,
    Warnings warnings) {

  void complete(Fiber fiber) {
    Fiber current = fiber.alternate;
    if (fiber.type instanceof ElementType.Host(String tag)) {
      warnings.checkElement(fiber, tag);
    }
    if (fiber.isHost()) {
      if (current == null || fiber.identity.stateNode == null) {
        createNode(fiber);
      } else if (!fiber.pendingProps.equals(current.memoizedProps)) {
        fiber.flags |= Flags.UPDATE;
      }
    } else if (fiber.type == ElementType.Builtin.SUSPENSE) {
      suspenseBoundaries.complete(fiber);
    } else if (current == null && fiber.type instanceof ElementType.Portal(Object container)) {
      hostConfig.prepareContainer(container);
    }
    if (!fiber.isActivityContent() || Activities.didRender(fiber)) {
      bubbleProperties(fiber);
    }
    if (fiber.isActivityContent()) {
      activities.completeContent(fiber);
    }
    recorder.record(new WorkCompleted(fiber.id()));
  }

  private void createNode(Fiber fiber) {
    if (fiber.type instanceof ElementType.Host(String tag)) {
      Object element = hostConfig.createInstance(tag, new HostFiber(fiber));
      fiber.forEachChild(
          child -> child.forEachHostNode(node -> hostConfig.insertBefore(element, node, null)));
      fiber.identity.stateNode = element;
      if (hostConfig.setInitialProps(element, fiber.pendingProps) || fiber.identity.isHoisted) {
        fiber.flags |= Flags.UPDATE;
      }
    } else {
      fiber.identity.stateNode = hostConfig.createTextInstance(fiber.pendingProps);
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
