package dev.fiberscope.reconciler;

import dev.fiberscope.reconciler.value.Context;
import dev.fiberscope.reconciler.value.ReactError;
import dev.fiberscope.reconciler.value.Value;

/** What a program's components call: hooks, a class's setters, and {@code startTransition}. */
public final class Dispatcher {
  private final Reconciler react;
  private int nextId;

  Dispatcher(Reconciler react) {
    this.react = react;
  }

  /** A hook as a function for the program. */
  public Value hook(BuiltInHook hook) {
    return react.values.function(hook.name(), call -> hook.body().apply(react, call));
  }

  public void setState(Value instance, Value change, Value callback) {
    react.classes.enqueue(instance, Update.Kind.SET, change, callback);
  }

  public void forceUpdate(Value instance, Value callback) {
    react.classes.enqueue(instance, Update.Kind.FORCE, react.values.undefined(), callback);
  }

  public void startTransition(Value scope) {
    react.transitions.startTransition(scope);
  }

  Value useContext(Value given) {
    Fiber fiber = react.hooks.fiber();
    Context context = given.asContext();
    if (context == null) {
      throw react.values.error(ReactError.NOT_A_CONTEXT, given.preview()).asException();
    }
    return react.contexts.read(fiber, context);
  }

  Value newId() {
    String prefix = react.render().root.options.identifierPrefix();
    return react.values.of(
        react.version.idFormat().formatted(prefix, Integer.toString(nextId++, 32)));
  }
}
