package dev.fiberscope.script.node;

import dev.fiberscope.script.engine.JsCall;
import dev.fiberscope.script.engine.JsPromise;
import dev.fiberscope.script.engine.JsValue;
import dev.fiberscope.script.engine.NativeFunction;
import dev.fiberscope.script.engine.Realm;
import dev.fiberscope.trace.Callee;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Lets {@code for await} take an emitter's events. It hears only those that come after it was made.
 */
final class EventIterator {
  private final Realm realm = Realm.current();
  private final Deque<JsValue> unread = new ArrayDeque<>();
  private final Deque<JsPromise> readers = new ArrayDeque<>();
  private final List<Runnable> removals = new ArrayList<>();
  private @Nullable JsValue error;
  private boolean isClosed;

  /** {@code valueOf} picks what to give out of an event's arguments. */
  JsValue over(
      JsValue emitter,
      JsValue event,
      Function<JsCall, JsValue> valueOf,
      List<JsValue> closingEvents) {
    listen(
        emitter,
        event,
        call -> {
          if (readers.isEmpty()) {
            unread.add(valueOf.apply(call));
          } else {
            readers.remove().resolve(result(valueOf.apply(call), false));
          }
        });
    listen(
        emitter,
        JsValue.of("error"),
        call -> {
          if (readers.isEmpty()) {
            error = call.arg(0);
          } else {
            readers.remove().reject(call.arg(0));
          }
          close();
        });
    closingEvents.forEach(closing -> listen(emitter, closing, _ -> close()));
    return realm
        .newObject()
        .define()
        .method("next", _ -> next())
        .method(
            "return",
            _ -> {
              unread.clear();
              close();
              return next();
            })
        .value(
            realm.global().get("Symbol").get("asyncIterator"),
            realm.function(Callee.host("iterator"), JsCall::self))
        .object();
  }

  private void listen(JsValue emitter, JsValue event, Consumer<JsCall> body) {
    JsValue listener = realm.function(Callee.host("iterator"), NativeFunction.action(body));
    emitter.invoke("on", event, listener);
    removals.add(() -> emitter.invoke("off", event, listener));
  }

  private JsValue next() {
    JsPromise next = realm.newPromise();
    if (!unread.isEmpty()) {
      next.resolve(result(unread.remove(), false));
    } else if (error != null) {
      next.reject(error);
      error = null;
    } else if (isClosed) {
      next.resolve(result(JsValue.UNDEFINED, true));
    } else {
      readers.add(next);
    }
    return next.promise();
  }

  private void close() {
    isClosed = true;
    removals.forEach(Runnable::run);
    while (!readers.isEmpty()) {
      readers.remove().resolve(result(JsValue.UNDEFINED, true));
    }
  }

  private JsValue result(JsValue value, boolean done) {
    return realm.newObject().set("value", value).set("done", done);
  }
}
