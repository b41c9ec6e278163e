package dev.fiberscope.reconciler.hooks;

import dev.fiberscope.reconciler.fiber.ExecutionContext;
import dev.fiberscope.reconciler.fiber.Fiber;
import dev.fiberscope.reconciler.fiber.Flags;
import dev.fiberscope.reconciler.fiber.Hook;
import dev.fiberscope.reconciler.value.ReactError;
import dev.fiberscope.reconciler.value.Value;
import dev.fiberscope.reconciler.value.Values;
import dev.fiberscope.reconciler.version.Behavior;
import dev.fiberscope.reconciler.version.ReactVersion;
import dev.fiberscope.trace.ReactEvent;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The hooks that leave work for the commit. */
public record EffectHooks(
    ExecutionContext execution, ReactVersion version, Values values, Hooks hooks, Refs refs) {

  /** Returns whether the effect will run. */
  public boolean useEffect(
      ReactEvent.Effect kind, Supplier<Value> create, @Nullable List<Value> dependencies) {
    Hooks.Slot<Hook.Effect> slot = hooks.next(Hook.Effect.class);
    Hook.Effect committed = slot.committed();
    boolean fires = committed == null || !Hook.areSame(committed.dependencies(), dependencies);
    Hook.Cleanup cleanup =
        committed == null
            ? new Hook.Cleanup()
            : version.has(Behavior.SHARES_EFFECT_CLEANUPS)
                ? committed.cleanup()
                : committed.cleanup().copy();
    push(slot.fiber(), slot.keep(new Hook.Effect(kind, create, cleanup, dependencies, fires)));
    return fires;
  }

  /**
   * A passive effect of React's own for this render alone. Unless it {@code fires}, it runs only on
   * reconnecting.
   */
  void afterCommit(boolean fires, Runnable work) {
    Supplier<Value> create =
        () -> {
          work.run();
          return values.undefined();
        };
    push(
        hooks.fiber(),
        new Hook.Effect(ReactEvent.Effect.PASSIVE, create, new Hook.Cleanup(), null, fires));
  }

  private static void push(Fiber fiber, Hook.Effect effect) {
    fiber.effects.all().add(effect);
    if (effect.fires()) {
      fiber.flags |= effect.kind() == ReactEvent.Effect.PASSIVE ? Flags.PASSIVE : Flags.UPDATE;
    }
  }

  public void useImperativeHandle(Value ref, Value create, @Nullable List<Value> dependencies) {
    List<Value> withRef =
        dependencies == null ? null : Stream.concat(dependencies.stream(), Stream.of(ref)).toList();
    useEffect(
        ReactEvent.Effect.LAYOUT,
        () -> {
          if (ref.isNullish()) {
            return values.undefined();
          }
          Value cleanup = refs.set(ref, create.call());
          return values.action("detachRef", _ -> refs.clear(ref, cleanup));
        },
        withRef);
  }

  /** A function that always calls the callback of the latest commit. */
  public Value useEffectEvent(Value callback) {
    Fiber fiber = hooks.fiber();
    Value latest = hooks.once(() -> values.ref(callback));
    if (fiber.alternate != null) {
      fiber.flags |= Flags.UPDATE;
      fiber.effects.eventUpdates().add(() -> latest.set("current", callback));
    }
    return values.function(
        "effectEvent",
        call -> {
          if (execution.isRendering()) {
            throw values.exception(ReactError.EFFECT_EVENT_WHILE_RENDERING);
          }
          return latest.get("current").call(call.all());
        });
  }
}
