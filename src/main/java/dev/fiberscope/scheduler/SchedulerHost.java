package dev.fiberscope.scheduler;

import dev.fiberscope.trace.Callee;
import dev.fiberscope.trace.SchedulerEvent.Transport;

/** What the Scheduler needs of an event loop. */
public interface SchedulerHost {
  /** The virtual time. Reading it is free. */
  double now();

  Transport transport();

  /** Runs {@code work} in a task of its own, sent by way of {@link #transport}. */
  void post(Callee callee, Runnable work);

  /** The host's {@code setTimeout}. Running the result clears the timer. */
  Runnable setTimeout(Callee callee, Runnable work, double delay);
}
