package dev.fiberscope.reconciler;

import static java.util.Objects.requireNonNull;

import dev.fiberscope.reconciler.value.Context;
import dev.fiberscope.reconciler.value.Value;
import java.util.List;
import java.util.function.Supplier;

/**
 * A form whose {@code action} is a function. On its first submission its fiber gains two state
 * hooks, as if it were a component: its status, and a token that changes when it should be reset.
 */
public final class FormActions {
  final Context statusContext;

  private final Reconciler react;

  FormActions(Reconciler react) {
    this.react = react;
    Value none = react.values.nullValue();
    this.statusContext = new Context(status(false, none, none, none), () -> "FormStatus");
  }

  /** Runs the action in a transition, and resets the form when that is committed. */
  public void submit(HostFiber form, Value action, Value data, Value method) {
    start(
        form,
        status(true, data, method, action),
        () -> {
          requestReset(form);
          return action.call(data);
        });
  }

  /**
   * A submit handler took over. If it started a transition, the form is pending until that ends.
   */
  public void followTransition(HostFiber form, Value action, Supplier<Value> data, Value method) {
    if (react.priority.didEventStartTransition()) {
      start(form, status(true, data.get(), method, action), react.values::undefined);
    }
  }

  public void requestReset(HostFiber form) {
    react.states.dispatchSetState(form.fiber, queueOf(form.fiber, 1), react.values.object());
  }

  private void start(HostFiber form, Value status, Supplier<Value> scope) {
    react.transitions.startWithFlag(
        form.fiber, queueOf(form.fiber, 0), status, statusContext.defaultValue(), scope);
  }

  private UpdateQueue queueOf(Fiber form, int hook) {
    if (form.hooks.isEmpty()) {
      form.hooks = List.of(state(statusContext.defaultValue()), state(react.values.object()));
      form.provided = statusContext.defaultValue();
      if (form.alternate != null) {
        form.alternate.hooks = form.hooks;
        form.alternate.provided = form.provided;
      }
    }
    return stateOf(form, hook).queue;
  }

  private Hook state(Value initial) {
    return new Hook.State(new QueuedState(initial), react.values.undefined());
  }

  private static QueuedState stateOf(Fiber form, int hook) {
    return ((Hook.State) requireNonNull(form.hooks.get(hook))).state();
  }

  void renderStatus(Fiber form) {
    Value unused = react.values.undefined();
    Value token = stateOf(form, 1).state;
    Value status =
        react.hooks.renderWithHooks(
            form,
            () -> {
              Value current = react.promises.unwrap(react.states.useState(unused).state().state);
              if (!react.states.useState(unused).state().state.equals(token)) {
                form.flags |= Flags.FORM_RESET;
              }
              return current;
            },
            false);
    react.contexts.provide(form, statusContext, status);
  }

  private Value status(boolean pending, Value data, Value method, Value action) {
    Value status = react.values.object();
    status.set("pending", react.values.of(pending));
    status.set("data", data);
    status.set("method", method);
    status.set("action", action);
    return status;
  }
}
