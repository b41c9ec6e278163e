package dev.fiberscope.script.engine;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The body of a JavaScript function that is written in Java. */
@FunctionalInterface
public interface NativeFunction {
  /** Returns anything that {@link JsValue#of} takes. */
  @Nullable Object call(JsCall call);

  /** A function that returns undefined. */
  static NativeFunction action(Consumer<JsCall> body) {
    return call -> {
      body.accept(call);
      return JsValue.UNDEFINED;
    };
  }
}
