package dev.fiberscope.reconciler;

import dev.fiberscope.reconciler.value.ElementType;
import dev.fiberscope.trace.ReactEvent;

/** The phase that runs once the page has changed and before it is painted, children first. */
final class LayoutEffects {
  private final Reconciler react;

  LayoutEffects(Reconciler react) {
    this.react = react;
  }

  void commit(Fiber fiber) {
    if (fiber.isToggledContent() && !fiber.isSuspended) {
      reappear(fiber, true);
      if (!react.has(Behavior.TOGGLES_VISIBILITY_IN_ONE_PASS)) {
        finishReappearing(fiber);
      }
      return;
    }
    if (fiber.subtreeHas(Flags.LAYOUT_MASK)) {
      fiber.forEachChild(this::commit);
    }
    if (fiber.has(Flags.UPDATE)) {
      if (!(fiber.type instanceof ElementType.ClassComponent)) {
        react.effectCalls.create(fiber, ReactEvent.Effect.LAYOUT, false);
      } else if (fiber.alternate == null) {
        react.effectCalls.componentDidMount(fiber);
      } else {
        react.effectCalls.componentDidUpdate(fiber);
      }
    }
    commitOneOffs(fiber);
    if (fiber.has(Flags.REF)) {
      react.refs.attach(fiber);
    }
  }

  /** What this render asked for, and a later reappearance does not repeat. */
  private void commitOneOffs(Fiber fiber) {
    if (fiber.has(Flags.UPDATE) && fiber.isHost() && fiber.alternate == null) {
      react.host.mount(fiber.node());
    }
    react.effectCalls.updateCallbacks(fiber);
  }

  /** Content that a fallback hides has no layout, so it is told as if it were unmounted. */
  void disappear(Fiber fiber) {
    react.effectCalls.destroy(
        fiber, fiber.parent, effect -> effect.kind() == ReactEvent.Effect.LAYOUT);
    react.refs.detach(fiber, fiber.parent);
    react.effectCalls.componentWillUnmount(fiber, fiber.parent);
    setMetadataShown(fiber, false);
    if (!fiber.isHiddenContent()) {
      fiber.forEachChild(this::disappear);
    }
  }

  /** {@code wasRendered} unless the fiber's flags are left from an earlier render. */
  private void reappear(Fiber fiber, boolean wasRendered) {
    if (fiber.isHiddenContent()) {
      return;
    }
    setMetadataShown(fiber, true);
    fiber.forEachChild(
        child -> reappear(child, wasRendered && fiber.subtreeHas(Flags.LAYOUT_MASK)));
    react.effectCalls.create(fiber, ReactEvent.Effect.LAYOUT, true);
    react.effectCalls.componentDidMount(fiber);
    if (wasRendered && react.has(Behavior.TOGGLES_VISIBILITY_IN_ONE_PASS)) {
      commitOneOffs(fiber);
    }
    react.refs.attach(fiber);
  }

  private void setMetadataShown(Fiber fiber, boolean shown) {
    if (fiber.identity.isHoisted && react.has(Behavior.HIDES_THOROUGHLY)) {
      react.host.setInHead(fiber.node(), shown);
    }
  }

  private void finishReappearing(Fiber fiber) {
    if (fiber.subtreeHas(Flags.LAYOUT_MASK)) {
      fiber.forEachChild(this::finishReappearing);
    }
    commitOneOffs(fiber);
  }
}
