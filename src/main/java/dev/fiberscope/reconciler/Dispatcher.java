package dev.fiberscope.reconciler;

import static java.util.Objects.requireNonNull;

import dev.fiberscope.reconciler.value.Arguments;
import dev.fiberscope.reconciler.value.Context;
import dev.fiberscope.reconciler.value.Mistake;
import dev.fiberscope.reconciler.value.Value;
import dev.fiberscope.trace.ReactEvent;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** The hooks as a program calls them. A new hook is one more entry here. */
public final class Dispatcher {
  private final Reconciler react;
  private final Hooks hooks;
  private final Map<String, Function<Arguments, Value>> table = new HashMap<>();
  private int nextId;

  Dispatcher(Reconciler react) {
    this.react = react;
    this.hooks = react.hooks;
    state("useState", call -> react.states.useState(call.at(0)));
    state("useReducer", call -> react.states.useReducer(call.at(0), call.at(1), call.at(2)));
    state("useOptimistic", call -> react.states.useOptimistic(call.at(0), call.at(1)));
    effect("useEffect", ReactEvent.Effect.PASSIVE);
    effect("useLayoutEffect", ReactEvent.Effect.LAYOUT);
    effect("useInsertionEffect", ReactEvent.Effect.INSERTION);
    shown("useMemo", call -> hooks.memo(call.at(0)::call, Hook.dependenciesOf(call.at(1))));
    shown("useCallback", call -> hooks.memo(() -> call.at(0), Hook.dependenciesOf(call.at(1))));
    shown("useRef", call -> hooks.once(() -> react.refs.create(call.at(0))));
    shown("useId", _ -> hooks.once(this::newId));
    shown("useContext", call -> useContext(call.at(0)));
    shown("useFormStatus", _ -> react.contexts.read(hooks.fiber(), react.forms.statusContext));
    shown("use", call -> react.promises.use(hooks.fiber(), call.at(0)));
    shown("useDeferredValue", call -> react.transitions.useDeferredValue(call.at(0), call.at(1)));
    shown(
        "useSyncExternalStore", call -> react.stores.useSyncExternalStore(call.at(0), call.at(1)));
    shown("useEffectEvent", call -> react.effects.useEffectEvent(call.at(0)));
    table.put("useTransition", _ -> react.transitions.useTransition());
    table.put("useActionState", call -> ActionQueue.useActionState(react, call.at(0), call.at(1)));
    table.put("useDebugValue", _ -> react.values.undefined());
    table.put(
        "useImperativeHandle",
        call -> {
          react.effects.useImperativeHandle(
              call.at(0), call.at(1), Hook.dependenciesOf(call.at(2)));
          hooks.show("useImperativeHandle", call.at(2));
          return react.values.undefined();
        });
  }

  /** The hook of this name, as a function for the program. */
  public Value hook(String name) {
    return react.values.function(name, requireNonNull(table.get(name), name));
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

  private void shown(String name, Function<Arguments, Value> hook) {
    table.put(name, call -> hooks.show(name, hook.apply(call)));
  }

  private void state(String name, Function<Arguments, Hook.State> hook) {
    table.put(
        name,
        call -> {
          Hook.State state = hook.apply(call);
          return react.values.array(hooks.show(name, state.state().state), state.dispatch());
        });
  }

  private void effect(String name, ReactEvent.Effect kind) {
    table.put(
        name,
        call -> {
          react.effects.useEffect(kind, call.at(0)::call, Hook.dependenciesOf(call.at(1)));
          hooks.show(name, call.at(1));
          return react.values.undefined();
        });
  }

  private Value useContext(Value given) {
    Fiber fiber = hooks.fiber();
    Context context = given.asContext();
    if (context == null) {
      throw react.values.error(Mistake.NOT_A_CONTEXT, given.preview()).asException();
    }
    return react.contexts.read(fiber, context);
  }

  private Value newId() {
    String prefix = react.render().root.options.identifierPrefix();
    return react.values.of(
        react.version.idFormat().formatted(prefix, Integer.toString(nextId++, 32)));
  }
}
