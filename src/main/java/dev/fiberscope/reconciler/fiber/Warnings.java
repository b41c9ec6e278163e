package dev.fiberscope.reconciler.fiber;

import dev.fiberscope.reconciler.value.Value;
import java.util.List;

/** Where a development build looks for common mistakes. Production uses {@link #OFF}. */
public interface Warnings {
  Warnings OFF = new Warnings() {};

  /** {@code needsKeys} unless the children were written out one by one. */
  default void checkChildren(Fiber parent, List<Value> children, boolean needsKeys) {}

  default void checkElement(Fiber element, String tag) {}

  default void checkUpdateWhileRendering(Fiber rendering, Fiber updated) {}

  default void checkSnapshot(Fiber fiber, Value snapshot, Value getSnapshot) {}

  default void checkCleanup(Fiber fiber, Value cleanup) {}
}
