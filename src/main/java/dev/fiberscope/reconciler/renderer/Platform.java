package dev.fiberscope.reconciler.renderer;

import dev.fiberscope.reconciler.value.Value;
import dev.fiberscope.trace.Callee;

/** What the reconciler needs of an event loop, apart from the Scheduler. */
public interface Platform {
  /** The kinds of event that decide the lane of an update. */
  enum EventKind {
    NONE,
    /** One act of a person, such as a click or a key. */
    DISCRETE,
    /** One of a stream, such as a mouse move. */
    CONTINUOUS,
    /** A message, which is how the Scheduler gets its tasks. */
    MESSAGE
  }

  /** What {@code window.event} is now. */
  EventKind currentEvent();

  void queueMicrotask(Callee callee, Runnable work);

  /** Running the result clears the timer. */
  Runnable setTimeout(Callee callee, Runnable work, double delay);

  void reportError(Value error);

  /** Lets the time pass that React's own work on one fiber takes. */
  void chargeForFiber();
}
