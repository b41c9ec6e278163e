package dev.fiberscope.reconciler.hooks;

import dev.fiberscope.reconciler.fiber.Fiber;
import dev.fiberscope.reconciler.fiber.Flags;
import dev.fiberscope.reconciler.value.ReactError;
import dev.fiberscope.reconciler.value.Value;
import dev.fiberscope.reconciler.value.Values;
import dev.fiberscope.reconciler.version.Behavior;
import dev.fiberscope.reconciler.version.ReactVersion;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The two kinds of ref: an object with {@code current}, and a callback. */
public record Refs(ReactVersion version, Values values) {

  /** Flags a fiber whose ref is new. */
  public void mark(Fiber fiber) {
    if (fiber.ref != null && !fiber.ref.isObject()) {
      throw values.error(ReactError.INVALID_REF, fiber.ref.preview()).asException();
    }
    if (!Objects.equals(fiber.ref, fiber.alternate == null ? null : fiber.alternate.ref)) {
      fiber.flags |= Flags.REF;
    }
  }

  /** Returns the clean-up that a callback gave, if any. */
  public @Nullable Value set(Value ref, Value target) {
    if (!ref.isFunction()) {
      ref.set("current", target);
      return null;
    }
    Value cleanup = ref.call(target);
    return cleanup.isFunction() && version.has(Behavior.REF_CLEANUPS) ? cleanup : null;
  }

  public void clear(Value ref, @Nullable Value cleanup) {
    if (cleanup != null) {
      cleanup.call();
    } else {
      set(ref, values.nullValue());
    }
  }
}
