package dev.fiberscope.script.react;

import dev.fiberscope.reconciler.value.Thenable;
import dev.fiberscope.reconciler.value.Value;
import dev.fiberscope.script.engine.JsValue;
import java.util.Locale;
import java.util.function.Consumer;

/** A promise of the program's. React keeps what it knows of one in properties on it. */
record ScriptThenable(JsValue promise, ScriptValues values) implements Thenable {
  @Override
  public Status status() {
    JsValue status = promise.get("status");
    if (!status.isString()) {
      return Status.UNTRACKED;
    }
    return switch (status.asString()) {
      case "fulfilled" -> Status.FULFILLED;
      case "rejected" -> Status.REJECTED;
      default -> Status.PENDING;
    };
  }

  @Override
  public Value result() {
    return values.of(promise.get(resultKey(status())));
  }

  @Override
  public void mark(Status status, Value result) {
    promise.set("status", status.name().toLowerCase(Locale.ROOT));
    if (status.isSettled()) {
      promise.set(resultKey(status), ScriptValue.unwrap(result));
    }
  }

  private static String resultKey(Status status) {
    return status == Status.REJECTED ? "reason" : "value";
  }

  @Override
  public void then(String name, Consumer<Value> onFulfilled, Consumer<Value> onRejected) {
    values
        .of(promise)
        .invoke(
            "then",
            values.action(name, call -> onFulfilled.accept(call.at(0))),
            values.action(name, call -> onRejected.accept(call.at(0))));
  }
}
