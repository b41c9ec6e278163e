package dev.fiberscope.reconciler;

import dev.fiberscope.reconciler.value.ReactError;
import dev.fiberscope.reconciler.value.Value;
import dev.fiberscope.trace.ReactEvent;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The hooks that leave work for the commit. */
final class EffectHooks {
  private final Reconciler react;

  EffectHooks(Reconciler react) {
    this.react = react;
  }

  /** Returns whether the effect will run. */
  boolean useEffect(
      ReactEvent.Effect kind, Supplier<Value> create, @Nullable List<Value> dependencies) {
    Hooks.Slot<Hook.Effect> slot = react.hooks.next(Hook.Effect.class);
    Hook.Effect committed = slot.committed();
    boolean fires = committed == null || !Hook.areSame(committed.dependencies(), dependencies);
    Hook.Cleanup cleanup =
        committed == null
            ? new Hook.Cleanup()
            : react.has(Behavior.SHARES_EFFECT_CLEANUPS)
                ? committed.cleanup()
                : committed.cleanup().copy();
    push(slot.fiber(), slot.keep(new Hook.Effect(kind, create, cleanup, dependencies, fires)));
    return fires;
  }

  /** A passive effect of React's own for this commit alone, with no place in the list of hooks. */
  void afterCommit(Runnable work) {
    Supplier<Value> create =
        () -> {
          work.run();
          return react.values.undefined();
        };
    push(
        react.hooks.fiber(),
        new Hook.Effect(ReactEvent.Effect.PASSIVE, create, new Hook.Cleanup(), null, true));
  }

  private static void push(Fiber fiber, Hook.Effect effect) {
    fiber.effects.all().add(effect);
    if (effect.fires()) {
      fiber.flags |= effect.kind() == ReactEvent.Effect.PASSIVE ? Flags.PASSIVE : Flags.UPDATE;
    }
  }

  void useImperativeHandle(Value ref, Value create, @Nullable List<Value> dependencies) {
    List<Value> withRef =
        dependencies == null ? null : Stream.concat(dependencies.stream(), Stream.of(ref)).toList();
    useEffect(
        ReactEvent.Effect.LAYOUT,
        () -> {
          if (ref.isNullish()) {
            return react.values.undefined();
          }
          Value cleanup = react.refs.set(ref, create.call());
          return react.values.action("detachRef", _ -> react.refs.clear(ref, cleanup));
        },
        withRef);
  }

  /** A function that always calls the callback of the latest commit. */
  Value useEffectEvent(Value callback) {
    Fiber fiber = react.hooks.fiber();
    Value latest = react.hooks.once(() -> react.refs.create(callback));
    if (fiber.alternate != null) {
      fiber.flags |= Flags.UPDATE;
      fiber.effects.eventUpdates().add(() -> latest.set("current", callback));
    }
    return react.values.function(
        "effectEvent",
        call -> {
          if (react.workLoop.isRendering) {
            throw react.values.exception(ReactError.EFFECT_EVENT_WHILE_RENDERING);
          }
          return latest.get("current").call(call.all());
        });
  }
}
