package dev.fiberscope.reconciler;

import dev.fiberscope.reconciler.value.ElementType;
import dev.fiberscope.reconciler.value.ReactError;
import dev.fiberscope.reconciler.value.Value;
import dev.fiberscope.trace.ReactEvent;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Points refs at the page's nodes and at class instances, and away from them again. */
final class Refs {
  private final Reconciler react;

  Refs(Reconciler react) {
    this.react = react;
  }

  Value create(Value initial) {
    Value ref = react.values.object();
    ref.set("current", initial);
    return ref;
  }

  /** Flags a fiber whose ref is new. */
  void mark(Fiber fiber) {
    if (fiber.ref != null && !fiber.ref.isObject()) {
      throw react.values.error(ReactError.INVALID_REF, fiber.ref.preview()).asException();
    }
    if (!Objects.equals(fiber.ref, fiber.alternate == null ? null : fiber.alternate.ref)) {
      fiber.flags |= Flags.REF;
    }
  }

  void attach(Fiber fiber) {
    Value ref = ownRef(fiber);
    if (ref != null) {
      Value target = fiber.isHost() ? react.host.publicInstance(fiber.node()) : fiber.instance();
      announce(fiber, ref, false);
      react.errors.guard(fiber, fiber.parent, () -> fiber.identity.refCleanup = set(ref, target));
    }
  }

  void detach(Fiber fiber, @Nullable Fiber mountedAncestor) {
    Value ref = ownRef(fiber);
    if (ref != null) {
      Value cleanup = fiber.identity.refCleanup;
      fiber.identity.refCleanup = null;
      announce(fiber, ref, true);
      react.errors.guard(fiber, mountedAncestor, () -> clear(ref, cleanup));
    }
  }

  /** Returns the clean-up that a callback gave, if any. */
  @Nullable Value set(Value ref, Value target) {
    if (!ref.isFunction()) {
      ref.set("current", target);
      return null;
    }
    Value cleanup = ref.call(target);
    return cleanup.isFunction() && react.has(Behavior.REF_CLEANUPS) ? cleanup : null;
  }

  void clear(Value ref, @Nullable Value cleanup) {
    if (cleanup != null) {
      cleanup.call();
    } else {
      set(ref, react.values.nullValue());
    }
  }

  /** Other fibers only pass their ref on. */
  private static @Nullable Value ownRef(Fiber fiber) {
    return fiber.isHost() || fiber.type instanceof ElementType.ClassComponent ? fiber.ref : null;
  }

  private void announce(Fiber fiber, Value ref, boolean isCleanup) {
    if (ref.isFunction()) {
      react.effectCalls.announce(fiber, ReactEvent.Effect.REF, isCleanup);
    }
  }
}
