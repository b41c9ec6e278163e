package dev.fiberscope.script.engine;

import org.jspecify.annotations.Nullable;

/** A native promise with the means to settle it. */
public record JsPromise(JsValue promise, JsValue resolver, JsValue rejecter) {
  public void resolve(@Nullable Object value) {
    resolver.call(value);
  }

  public void reject(JsValue reason) {
    rejecter.call(reason);
  }
}
