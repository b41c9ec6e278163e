package dev.fiberscope.scheduler;

import dev.fiberscope.trace.TaskInfo;
import dev.fiberscope.trace.Trace;
import org.jspecify.annotations.Nullable;

/** A unit of work in one of the Scheduler's heaps. */
public final class Task {
  private final TaskInfo info;

  /** Null while the task runs, and once it is cancelled or done. */
  @Nullable TaskCallback callback;

  /** The step that asked for its next run: its scheduling, or its last yield. */
  int requestStep = Trace.NO_CAUSE;

  boolean hasRun;

  Task(TaskInfo info, TaskCallback callback) {
    this.info = info;
    this.callback = callback;
  }

  public TaskInfo info() {
    return info;
  }

  public int id() {
    return info.id();
  }

  /** What it will run next; null while it runs, and once it is cancelled or done. */
  public @Nullable TaskCallback callback() {
    return callback;
  }
}
