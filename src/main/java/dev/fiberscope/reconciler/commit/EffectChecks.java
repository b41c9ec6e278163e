package dev.fiberscope.reconciler.commit;

import dev.fiberscope.reconciler.fiber.Fiber;
import dev.fiberscope.reconciler.fiber.Render;

/** What a development build does once a commit's effects have run. Production uses {@link #OFF}. */
public interface EffectChecks {
  EffectChecks OFF = new EffectChecks() {};

  /** Whether the commit has a passive phase even if it has no passive effects. */
  default boolean needPassivePhase(Render render) {
    return false;
  }

  default void afterEffects(Fiber tree, boolean isPassivePhase) {}
}
