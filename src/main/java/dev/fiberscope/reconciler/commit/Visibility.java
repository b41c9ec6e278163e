package dev.fiberscope.reconciler.commit;

import dev.fiberscope.reconciler.fiber.Fiber;
import dev.fiberscope.reconciler.fiber.Flags;
import dev.fiberscope.reconciler.renderer.HostConfig;
import dev.fiberscope.reconciler.suspense.FallbackTiming;
import dev.fiberscope.reconciler.value.ElementType;
import dev.fiberscope.reconciler.version.Behavior;
import dev.fiberscope.reconciler.version.ReactVersion;
import dev.fiberscope.trace.ReactEvent;

/**
 * Hides the content of a boundary, and reveals it again. Hidden content keeps its state and its
 * nodes, but has no layout, so its layout effects and refs are undone as if it were unmounted.
 */
public record Visibility(
    ReactVersion version,
    HostConfig hostConfig,
    FallbackTiming fallbackTiming,
    EffectCalls effectCalls) {
  /** The mutation phase's part. {@code wasHidden} if something above hid the content already. */
  void toggle(Fiber content, boolean wasHidden) {
    boolean hides = content.isSuspended;
    content.identity.isHidden = hides;
    if (hides && !(wasHidden && togglesInOnePass())) {
      content.forEachChild(this::disappear);
    }
    content.forEachChild(child -> setHidden(child, hides, true));
    // A stale tree that is committed again has the flag, but changes nothing.
    if (hides != (content.alternate != null && content.alternate.isSuspended)) {
      fallbackTiming.didToggleFallback(hides);
    }
  }

  /** The layout phase's part. */
  void reveal(Fiber content) {
    reappear(content, true);
    if (!togglesInOnePass()) {
      finishReappearing(content);
    }
  }

  private void setHidden(Fiber fiber, boolean hidden, boolean isTopmost) {
    if (fiber.isHost() && isTopmost) {
      hostConfig.setHidden(fiber.node(), fiber.props(), hidden);
    }
    if (!fiber.isHiddenContent()
        && (!fiber.isHost() || version.has(Behavior.HIDES_NESTED_PORTALS))) {
      boolean areTopmost =
          fiber.type instanceof ElementType.Portal || (isTopmost && !fiber.isHost());
      fiber.forEachChild(child -> setHidden(child, hidden, areTopmost));
    }
  }

  private void disappear(Fiber fiber) {
    effectCalls.destroy(fiber, fiber.parent, effect -> effect.kind() == ReactEvent.Effect.LAYOUT);
    effectCalls.detachRef(fiber, fiber.parent);
    effectCalls.componentWillUnmount(fiber, fiber.parent);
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
    effectCalls.create(fiber, ReactEvent.Effect.LAYOUT, true);
    effectCalls.componentDidMount(fiber);
    if (wasRendered && togglesInOnePass()) {
      effectCalls.commitCallbacks(fiber);
    }
    effectCalls.attachRef(fiber);
  }

  private void finishReappearing(Fiber fiber) {
    if (fiber.subtreeHas(Flags.LAYOUT_MASK)) {
      fiber.forEachChild(this::finishReappearing);
    }
    effectCalls.commitCallbacks(fiber);
  }

  private void setMetadataShown(Fiber fiber, boolean shown) {
    if (fiber.identity.isHoisted && version.has(Behavior.HIDES_METADATA)) {
      hostConfig.setInHead(fiber.node(), shown);
    }
  }

  private boolean togglesInOnePass() {
    return version.has(Behavior.TOGGLES_VISIBILITY_IN_ONE_PASS);
  }
}
