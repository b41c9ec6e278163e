package dev.fiberscope.trace.state;

import dev.fiberscope.trace.Callee;
import dev.fiberscope.trace.SchedulerEvent;
import dev.fiberscope.trace.SchedulerEvent.HostCallbackRequested;
import dev.fiberscope.trace.SchedulerEvent.HostTimeoutCleared;
import dev.fiberscope.trace.SchedulerEvent.HostTimeoutSet;
import dev.fiberscope.trace.SchedulerEvent.Queue;
import dev.fiberscope.trace.SchedulerEvent.Sifted;
import dev.fiberscope.trace.SchedulerEvent.SliceEnded;
import dev.fiberscope.trace.SchedulerEvent.SliceStarted;
import dev.fiberscope.trace.SchedulerEvent.TaskCancelled;
import dev.fiberscope.trace.SchedulerEvent.TaskFinished;
import dev.fiberscope.trace.SchedulerEvent.TaskPopped;
import dev.fiberscope.trace.SchedulerEvent.TaskPromoted;
import dev.fiberscope.trace.SchedulerEvent.TaskScheduled;
import dev.fiberscope.trace.SchedulerEvent.TaskStarted;
import dev.fiberscope.trace.SchedulerEvent.TaskThrew;
import dev.fiberscope.trace.SchedulerEvent.TaskYielded;
import dev.fiberscope.trace.SchedulerEvent.YieldChecked;
import dev.fiberscope.trace.TaskInfo;
import io.vavr.collection.HashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import org.jspecify.annotations.Nullable;

/**
 * The Scheduler.
 *
 * @param progress of the tasks in a heap that no longer merely wait
 * @param slice the one that is running, or else the last
 * @param hostTimeouts the times at which the host will wake the Scheduler, newest first
 */
public record SchedulerState(
    Heaps heaps, Map<Integer, Progress> progress, Slice slice, List<Double> hostTimeouts) {
  static final SchedulerState EMPTY =
      new SchedulerState(Heaps.EMPTY, HashMap.empty(), new Slice(0, 0, 0, false), List.empty());

  private static final Progress FRESH = new Progress(Status.WAITING, 0, null);

  /** Where a task has got to. */
  public enum Status {
    WAITING,
    RUNNING,
    /** It holds a continuation. */
    YIELDED,
    CANCELLED,
    /** It has returned, and is still in the heap. */
    DONE,
    THREW
  }

  /** A task's status, how often it has yielded and the last continuation that it returned. */
  public record Progress(Status status, int yields, @Nullable Callee continuation) {}

  /** A turn of the Scheduler on the thread, numbered from 1. */
  public record Slice(int number, double start, double budget, boolean running) {}

  public Progress progressOf(int task) {
    return progress.getOrElse(task, FRESH);
  }

  SchedulerState after(SchedulerEvent event, double time) {
    return switch (event) {
      case TaskScheduled(TaskInfo task, Queue queue) -> with(heaps.append(queue, task), progress);
      case Sifted(Queue queue, int from, int to) -> with(heaps.sift(queue, from, to), progress);
      case TaskPopped(Queue queue, int task) -> with(heaps.removeTop(queue), progress.remove(task));
      case TaskPromoted _ -> with(heaps.promote(), progress);
      case TaskCancelled(int task) -> mark(task, Status.CANCELLED);
      case TaskStarted started -> mark(started.task(), Status.RUNNING);
      case TaskFinished(int task) -> mark(task, Status.DONE);
      case TaskThrew(int task) -> mark(task, Status.THREW);
      case TaskYielded(int task, Callee continuation) ->
          with(
              heaps,
              progress.put(
                  task, new Progress(Status.YIELDED, progressOf(task).yields + 1, continuation)));
      case SliceStarted(double budget) -> with(new Slice(slice.number + 1, time, budget, true));
      case SliceEnded ended -> with(new Slice(slice.number, slice.start, ended.budget(), false));
      case HostTimeoutSet set -> with(hostTimeouts.prepend(set.due()));
      case HostTimeoutCleared(boolean fired) ->
          with(
              fired
                  ? hostTimeouts.remove(hostTimeouts.min().getOrElse(time))
                  : hostTimeouts.drop(1));
      case HostCallbackRequested _, YieldChecked _ -> this;
    };
  }

  private SchedulerState mark(int task, Status status) {
    Progress old = progressOf(task);
    return with(heaps, progress.put(task, new Progress(status, old.yields, old.continuation)));
  }

  private SchedulerState with(Heaps newHeaps, Map<Integer, Progress> newProgress) {
    return new SchedulerState(newHeaps, newProgress, slice, hostTimeouts);
  }

  private SchedulerState with(Slice newSlice) {
    return new SchedulerState(heaps, progress, newSlice, hostTimeouts);
  }

  private SchedulerState with(List<Double> timeouts) {
    return new SchedulerState(heaps, progress, slice, timeouts);
  }
}
