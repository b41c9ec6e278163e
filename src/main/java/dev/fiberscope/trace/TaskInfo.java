package dev.fiberscope.trace;

/** What never changes about a Scheduler task. */
public record TaskInfo(int id, Priority priority, Callee callback, double startTime, double delay) {
  public double expirationTime() {
    return startTime + priority.timeout();
  }

  /** What the task is sorted by while it is in {@code queue}. */
  public double sortIndex(SchedulerEvent.Queue queue) {
    return queue == SchedulerEvent.Queue.TIMER_QUEUE ? startTime : expirationTime();
  }
}
