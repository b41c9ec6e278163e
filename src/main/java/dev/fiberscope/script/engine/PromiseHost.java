package dev.fiberscope.script.engine;

import dev.fiberscope.trace.Callee;
import dev.fiberscope.trace.Job;
import org.jspecify.annotations.Nullable;

/** What promises need of an event loop. */
public interface PromiseHost {
  /**
   * Queues a microtask, which the recorder's leading step has caused. It may throw a JsError.
   *
   * @param callback null where the job only passes a result along
   */
  void enqueue(Job.Kind kind, @Nullable Callee callback, Runnable job);

  /** A promise with no handler was rejected. */
  void rejected(JsValue promise, JsValue reason);

  /** A promise that was given to {@link #rejected} has got its first handler. */
  void handled(JsValue promise);

  /** A value in one line. This runs none of the program's code. */
  String preview(JsValue value);
}
