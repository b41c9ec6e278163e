package dev.fiberscope.trace;

/** What the Scheduler does. A heap is out of order until the sifts that follow a change to it. */
public sealed interface SchedulerEvent extends Event {
  /** A new task takes the last slot of a heap. */
  record TaskScheduled(TaskInfo task, Queue queue) implements SchedulerEvent {}

  /**
   * The task in slot {@code from} sifts to slot {@code to}, swapping with each task between. In a
   * heap small enough to watch, each swap is an event of its own.
   */
  record Sifted(Queue queue, int from, int to) implements SchedulerEvent {}

  /** The top task leaves a heap for good, and the last task takes its slot. */
  record TaskPopped(Queue queue, int task) implements SchedulerEvent {}

  /** The top of timerQueue is due: it is popped, and takes the last slot of taskQueue. */
  record TaskPromoted(int task) implements SchedulerEvent {}

  record TaskCancelled(int task) implements SchedulerEvent {}

  record TaskStarted(int task, boolean timedOut, boolean resumed) implements SchedulerEvent {}

  /** The callback returned a continuation, which the task keeps. */
  record TaskYielded(int task, Callee continuation) implements SchedulerEvent {}

  record TaskFinished(int task) implements SchedulerEvent {}

  record TaskThrew(int task) implements SchedulerEvent {}

  /** The Scheduler asks the host for the thread; {@code again} if a slice left work over. */
  record HostCallbackRequested(Transport transport, boolean again) implements SchedulerEvent {}

  record HostTimeoutSet(int task, double due) implements SchedulerEvent {}

  record HostTimeoutCleared(boolean fired) implements SchedulerEvent {}

  record SliceStarted(double budget) implements SchedulerEvent {}

  /** {@code shouldYieldToHost} answers. Within the budget it says yes only for a paint. */
  record YieldChecked(double elapsed, double budget, boolean yields) implements SchedulerEvent {}

  record SliceEnded(double elapsed, double budget, boolean moreWork) implements SchedulerEvent {}

  /** The two heaps. */
  enum Queue {
    TASK_QUEUE("taskQueue"),
    TIMER_QUEUE("timerQueue");

    private final String label;

    Queue(String label) {
      this.label = label;
    }

    public String label() {
      return label;
    }
  }

  /** How the Scheduler gets a task from the host. */
  enum Transport {
    MESSAGE_CHANNEL("MessageChannel"),
    SET_TIMEOUT("setTimeout"),
    SET_IMMEDIATE("setImmediate");

    private final String label;

    Transport(String label) {
      this.label = label;
    }

    public String label() {
      return label;
    }
  }
}
