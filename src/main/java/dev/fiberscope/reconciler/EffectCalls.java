package dev.fiberscope.reconciler;

import static java.util.Objects.requireNonNull;

import dev.fiberscope.reconciler.value.ElementType;
import dev.fiberscope.reconciler.value.ReactError;
import dev.fiberscope.reconciler.value.Value;
import dev.fiberscope.trace.ReactEvent;
import dev.fiberscope.trace.ReactEvent.EffectCalled;
import dev.fiberscope.trace.Trace;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Calls the program's effects and lifecycle methods, so that one that throws stops no others. */
final class EffectCalls {
  private final Reconciler react;

  /** The step that began the commit phase under way. */
  int phaseStep = Trace.NO_CAUSE;

  EffectCalls(Reconciler react) {
    this.react = react;
  }

  void announce(Fiber fiber, ReactEvent.Effect kind, boolean isCleanup) {
    react.recorder.lead(new EffectCalled(fiber.id(), kind, isCleanup), phaseStep);
  }

  /**
   * Runs the fiber's effects of one kind: those whose dependencies changed, or else {@code all}.
   */
  void create(Fiber fiber, ReactEvent.Effect kind, boolean all) {
    react.errors.guard(
        fiber,
        fiber.parent,
        () -> {
          for (Hook.Effect effect : fiber.effects.all()) {
            if (effect.kind() == kind && (all || effect.fires())) {
              announce(fiber, kind, false);
              Value destroy = effect.create().get();
              effect.cleanup().destroy = destroy.isUndefined() ? null : destroy;
            }
          }
        });
  }

  /** Cleans up after the effects of one kind that are about to run again. */
  void destroyChanged(Fiber fiber, ReactEvent.Effect kind) {
    destroy(fiber, fiber.parent, effect -> effect.kind() == kind && effect.fires());
  }

  void destroy(Fiber fiber, @Nullable Fiber mountedAncestor, Predicate<Hook.Effect> which) {
    for (Hook.Effect effect : fiber.effects.all()) {
      Value destroy = effect.cleanup().destroy;
      if (destroy != null && which.test(effect)) {
        effect.cleanup().destroy = null;
        announce(fiber, effect.kind(), true);
        react.errors.guard(fiber, mountedAncestor, () -> callCleanup(destroy));
      }
    }
  }

  private void callCleanup(Value destroy) {
    if (!destroy.isFunction()) {
      throw react.values.error(ReactError.CLEANUP_NOT_A_FUNCTION, destroy.preview()).asException();
    }
    destroy.call();
  }

  void getSnapshotBeforeUpdate(Fiber fiber) {
    lifecycle(
        fiber,
        () ->
            fiber.identity.snapshot =
                fiber
                    .instance()
                    .invoke("getSnapshotBeforeUpdate", oldProps(fiber), oldState(fiber)));
  }

  void componentDidMount(Fiber fiber) {
    if (defines(fiber, "componentDidMount")) {
      lifecycle(fiber, () -> fiber.instance().invoke("componentDidMount"));
    }
  }

  void componentDidUpdate(Fiber fiber) {
    Value snapshot =
        fiber.identity.snapshot != null ? fiber.identity.snapshot : react.values.undefined();
    lifecycle(
        fiber,
        () ->
            fiber
                .instance()
                .invoke("componentDidUpdate", oldProps(fiber), oldState(fiber), snapshot));
  }

  void componentWillUnmount(Fiber fiber, @Nullable Fiber mountedAncestor) {
    if (defines(fiber, "componentWillUnmount")) {
      // A render that was thrown away may have left its own props and state on the instance.
      fiber.instance().set("props", propsOf(fiber));
      fiber.instance().set("state", fiber.queuedState().state);
      announce(fiber, ReactEvent.Effect.LIFECYCLE, true);
      react.errors.guard(
          fiber, mountedAncestor, () -> fiber.instance().invoke("componentWillUnmount"));
    }
  }

  /** The second arguments of {@code setState}, and what reports a caught error. */
  void updateCallbacks(Fiber fiber) {
    List<Runnable> callbacks = fiber.callbacks;
    fiber.callbacks = List.of();
    if (!callbacks.isEmpty()) {
      lifecycle(fiber, () -> callbacks.forEach(Runnable::run));
    }
  }

  private void lifecycle(Fiber fiber, Runnable method) {
    announce(fiber, ReactEvent.Effect.LIFECYCLE, false);
    react.errors.guard(fiber, fiber.parent, method);
  }

  private static boolean defines(Fiber fiber, String method) {
    return fiber.type instanceof ElementType.ClassComponent && fiber.instance().hasMethod(method);
  }

  private Value propsOf(Fiber fiber) {
    return react.props.forClass((ElementType.ClassComponent) fiber.type, fiber.props());
  }

  private Value oldProps(Fiber fiber) {
    return propsOf(requireNonNull(fiber.alternate));
  }

  private static Value oldState(Fiber fiber) {
    return requireNonNull(fiber.alternate).queuedState().state;
  }
}
