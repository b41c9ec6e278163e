package dev.fiberscope.simulation;

import dev.fiberscope.host.EventLoop;
import dev.fiberscope.host.Thrown;
import dev.fiberscope.script.Position;
import dev.fiberscope.script.engine.JsValue;
import dev.fiberscope.script.engine.PromiseHost;
import dev.fiberscope.script.engine.Realm;
import dev.fiberscope.script.inspect.Inspector;
import dev.fiberscope.trace.Callee;
import dev.fiberscope.trace.Job;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Gives promises an event loop to run on.
 *
 * @param uncaught describes a reason that nothing handled, given where it was rejected
 */
record LoopPromiseHost(
    EventLoop loop, Realm realm, BiFunction<JsValue, @Nullable Position, Thrown> uncaught)
    implements PromiseHost {
  @Override
  public void enqueue(Job.Kind kind, @Nullable Callee callback, Runnable job) {
    loop.queueMicrotask(kind, callback, job);
  }

  @Override
  public void rejected(JsValue promise, JsValue reason) {
    Position position = realm.position();
    loop.rejected(promise, () -> uncaught.apply(reason, position));
  }

  @Override
  public void handled(JsValue promise) {
    loop.rejectionHandled(promise);
  }

  @Override
  public String preview(JsValue value) {
    return Inspector.preview(value);
  }
}
