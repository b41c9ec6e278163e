package dev.fiberscope.reconciler.commit;

import dev.fiberscope.reconciler.fiber.Fiber;
import dev.fiberscope.reconciler.fiber.Flags;
import dev.fiberscope.reconciler.value.ElementType;
import dev.fiberscope.trace.ReactEvent;

/** The phase that runs once the page has changed and before it is painted, children first. */
public record LayoutEffects(EffectCalls effectCalls, Visibility visibility) {

  public void commit(Fiber fiber) {
    if (fiber.isHiddenContent()) {
      return;
    }
    if (fiber.isToggledContent()) {
      visibility.reveal(fiber);
      return;
    }
    if (fiber.subtreeHas(Flags.LAYOUT_MASK)) {
      fiber.forEachChild(this::commit);
    }
    if (fiber.has(Flags.UPDATE)) {
      if (!(fiber.type instanceof ElementType.ClassComponent)) {
        effectCalls.create(fiber, ReactEvent.Effect.LAYOUT, false);
      } else if (fiber.alternate == null) {
        effectCalls.componentDidMount(fiber);
      } else {
        effectCalls.componentDidUpdate(fiber);
      }
    }
    effectCalls.commitCallbacks(fiber);
    if (fiber.has(Flags.REF)) {
      effectCalls.attachRef(fiber);
    }
  }
}
