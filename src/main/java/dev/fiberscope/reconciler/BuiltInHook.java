package dev.fiberscope.reconciler;

import dev.fiberscope.reconciler.value.Arguments;
import dev.fiberscope.reconciler.value.Value;
import dev.fiberscope.trace.ReactEvent.Effect;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * A hook as a program calls it. A new hook is one more entry in {@link #OF_REACT}.
 *
 * @param needs what a version must do to have the hook; null if every version has it
 */
public record BuiltInHook(
    String name, @Nullable Behavior needs, BiFunction<Reconciler, Arguments, Value> body) {
  public static final BuiltInHook ACTION_STATE =
      plain(
              "useActionState",
              (react, call) -> ActionQueue.useActionState(react, call.at(0), call.at(1)))
          .with(Behavior.ACTIONS);

  /** The one hook that {@code react-dom} exports. */
  public static final BuiltInHook FORM_STATUS =
      shown(
              "useFormStatus",
              (react, _) -> react.contexts.read(react.hooks.fiber(), react.forms.statusContext))
          .with(Behavior.ACTIONS);

  /** The hooks that {@code react} exports. */
  public static final List<BuiltInHook> OF_REACT =
      List.of(
          state("useState", (react, call) -> react.states.useState(call.at(0))),
          state(
              "useReducer",
              (react, call) -> react.states.useReducer(call.at(0), call.at(1), call.at(2))),
          effect("useEffect", Effect.PASSIVE),
          effect("useLayoutEffect", Effect.LAYOUT),
          effect("useInsertionEffect", Effect.INSERTION),
          shown(
              "useMemo",
              (react, call) -> react.hooks.memo(call.at(0)::call, Hook.dependenciesOf(call.at(1)))),
          shown(
              "useCallback",
              (react, call) -> react.hooks.memo(() -> call.at(0), Hook.dependenciesOf(call.at(1)))),
          shown("useRef", (react, call) -> react.hooks.once(() -> react.refs.create(call.at(0)))),
          shown("useId", (react, _) -> react.hooks.once(react.dispatcher()::newId)),
          shown("useContext", (react, call) -> react.dispatcher().useContext(call.at(0))),
          shown(
              "useDeferredValue",
              (react, call) -> react.transitions.useDeferredValue(call.at(0), call.at(1))),
          shown(
              "useSyncExternalStore",
              (react, call) -> react.stores.useSyncExternalStore(call.at(0), call.at(1))),
          plain("useTransition", (react, _) -> react.transitions.useTransition()),
          plain("useDebugValue", (react, _) -> react.values.undefined()),
          plain(
              "useImperativeHandle",
              (react, call) -> {
                react.effects.useImperativeHandle(
                    call.at(0), call.at(1), Hook.dependenciesOf(call.at(2)));
                react.hooks.show("useImperativeHandle", call.at(2));
                return react.values.undefined();
              }),
          shown("use", (react, call) -> react.promises.use(react.hooks.fiber(), call.at(0)))
              .with(Behavior.ACTIONS),
          state(
                  "useOptimistic",
                  (react, call) -> react.states.useOptimistic(call.at(0), call.at(1)))
              .with(Behavior.ACTIONS),
          ACTION_STATE,
          shown("useEffectEvent", (react, call) -> react.effects.useEffectEvent(call.at(0)))
              .with(Behavior.EFFECT_EVENTS));

  public boolean isIn(ReactVersion version) {
    return needs == null || version.has(needs);
  }

  private BuiltInHook with(Behavior behavior) {
    return new BuiltInHook(name, behavior, body);
  }

  private static BuiltInHook plain(String name, BiFunction<Reconciler, Arguments, Value> body) {
    return new BuiltInHook(name, null, body);
  }

  /** A hook whose result the trace shows. */
  private static BuiltInHook shown(String name, BiFunction<Reconciler, Arguments, Value> body) {
    return plain(name, (react, call) -> react.hooks.show(name, body.apply(react, call)));
  }

  private static BuiltInHook state(
      String name, BiFunction<Reconciler, Arguments, Hook.State> body) {
    return plain(
        name,
        (react, call) -> {
          Hook.State state = body.apply(react, call);
          return react.values.array(react.hooks.show(name, state.state().state), state.dispatch());
        });
  }

  private static BuiltInHook effect(String name, Effect kind) {
    return plain(
        name,
        (react, call) -> {
          react.effects.useEffect(kind, call.at(0)::call, Hook.dependenciesOf(call.at(1)));
          react.hooks.show(name, call.at(1));
          return react.values.undefined();
        });
  }
}
