package dev.fiberscope.scheduler;

import dev.fiberscope.trace.Callee;
import dev.fiberscope.trace.Priority;
import dev.fiberscope.trace.Recorder;
import dev.fiberscope.trace.SchedulerEvent.HostCallbackRequested;
import dev.fiberscope.trace.SchedulerEvent.HostTimeoutCleared;
import dev.fiberscope.trace.SchedulerEvent.HostTimeoutSet;
import dev.fiberscope.trace.SchedulerEvent.Queue;
import dev.fiberscope.trace.SchedulerEvent.SliceEnded;
import dev.fiberscope.trace.SchedulerEvent.SliceStarted;
import dev.fiberscope.trace.SchedulerEvent.TaskCancelled;
import dev.fiberscope.trace.SchedulerEvent.TaskFinished;
import dev.fiberscope.trace.SchedulerEvent.TaskPromoted;
import dev.fiberscope.trace.SchedulerEvent.TaskScheduled;
import dev.fiberscope.trace.SchedulerEvent.TaskStarted;
import dev.fiberscope.trace.SchedulerEvent.TaskThrew;
import dev.fiberscope.trace.SchedulerEvent.TaskYielded;
import dev.fiberscope.trace.SchedulerEvent.YieldChecked;
import dev.fiberscope.trace.TaskInfo;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs tasks in order of expiry, and hands the thread back to the host after each time slice. */
public final class Scheduler {
  private static final Callee SCHEDULE_CALLBACK = Callee.scheduler("scheduleCallback");
  private static final Callee REQUEST_HOST_CALLBACK = Callee.scheduler("requestHostCallback");
  private static final Callee PERFORM_WORK = Callee.scheduler("performWorkUntilDeadline");
  private static final Callee FLUSH_WORK = Callee.scheduler("flushWork");
  private static final Callee WORK_LOOP = Callee.scheduler("workLoop");
  private static final Callee ADVANCE_TIMERS = Callee.scheduler("advanceTimers");
  private static final Callee HANDLE_TIMEOUT = Callee.scheduler("handleTimeout");
  private static final Callee SHOULD_YIELD = Callee.scheduler("shouldYieldToHost");

  private final SchedulerHost host;
  private final Recorder recorder;
  private final SchedulerTraits traits;
  private final double defaultSlice;
  private final MinHeap taskQueue;
  private final MinHeap timerQueue;

  private int nextTaskId = 1;
  private Priority currentPriority = Priority.NORMAL;
  private double slice;
  private double sliceStart = -1;
  private boolean needsPaint;
  private boolean isPerformingWork;
  private boolean isMessageLoopRunning;
  private boolean isHostCallbackScheduled;
  private boolean isHostTimeoutScheduled;
  private Runnable clearHostTimeout = () -> {};

  public Scheduler(SchedulerHost host, Recorder recorder, SchedulerTraits traits, double slice) {
    this.host = host;
    this.recorder = recorder;
    this.traits = traits;
    this.defaultSlice = slice;
    this.slice = slice;
    this.taskQueue = new MinHeap(Queue.TASK_QUEUE, recorder);
    this.timerQueue = new MinHeap(Queue.TIMER_QUEUE, recorder);
  }

  /** Adds a task, which waits in timerQueue first if {@code delay} is above 0. */
  public Task scheduleCallback(Priority priority, TaskCallback callback, double delay) {
    return recorder.call(
        SCHEDULE_CALLBACK, () -> enqueue(priority, callback, delay > 0 ? delay : 0));
  }

  /** A heap can only lose its top, so a cancelled task stays until it gets there. */
  public void cancelCallback(Task task) {
    task.callback = null;
    recorder.record(new TaskCancelled(task.id()));
  }

  public boolean shouldYieldToHost() {
    return recorder.call(
        SHOULD_YIELD,
        () -> {
          double elapsed = now() - sliceStart;
          boolean yields = needsPaint || elapsed >= slice;
          recorder.record(new YieldChecked(elapsed, slice, yields));
          return yields;
        });
  }

  public void requestPaint() {
    needsPaint = traits.paintEndsSlice();
  }

  /** Makes a slice as long as one frame at this rate; 0 restores the default. */
  public void forceFrameRate(double framesPerSecond) {
    slice = framesPerSecond > 0 ? Math.floor(1000 / framesPerSecond) : defaultSlice;
  }

  public <T extends @Nullable Object> T runWithPriority(Priority priority, Supplier<T> work) {
    Priority previous = currentPriority;
    currentPriority = priority;
    try {
      return work.get();
    } finally {
      currentPriority = previous;
    }
  }

  public Priority currentPriority() {
    return currentPriority;
  }

  public @Nullable Task firstTask() {
    return taskQueue.peek();
  }

  public double now() {
    return host.now();
  }

  private Task enqueue(Priority priority, TaskCallback callback, double delay) {
    double startTime = now() + delay;
    var task =
        new Task(
            new TaskInfo(nextTaskId++, priority, callback.callee(), startTime, delay), callback);
    boolean delayed = startTime > now();
    var scheduled = new TaskScheduled(task.info(), delayed ? Queue.TIMER_QUEUE : Queue.TASK_QUEUE);
    task.requestStep = recorder.lead(scheduled, recorder.leadingStep());
    MinHeap heap = delayed ? timerQueue : taskQueue;
    heap.append(task);
    heap.siftUp();
    if (!delayed) {
      if (!isHostCallbackScheduled && !isPerformingWork) {
        requestHostCallback();
      }
    } else if (taskQueue.peek() == null && timerQueue.peek() == task) {
      cancelHostTimeout();
      isHostTimeoutScheduled = true;
      requestHostTimeout();
    }
    return task;
  }

  private void requestHostCallback() {
    isHostCallbackScheduled = true;
    if (!isMessageLoopRunning) {
      isMessageLoopRunning = true;
      recorder.run(REQUEST_HOST_CALLBACK, () -> postToHost(false));
    }
  }

  private void postToHost(boolean again) {
    recorder.lead(new HostCallbackRequested(host.transport(), again), recorder.leadingStep());
    host.post(PERFORM_WORK, () -> recorder.run(PERFORM_WORK, this::performWorkUntilDeadline));
  }

  private void performWorkUntilDeadline() {
    needsPaint = false;
    sliceStart = now();
    recorder.record(new SliceStarted(slice));
    // If a task throws, this stays true and the rest run in the next slice.
    boolean moreWork = true;
    try {
      moreWork = recorder.call(FLUSH_WORK, this::flushWork);
    } finally {
      recorder.lead(new SliceEnded(now() - sliceStart, slice, moreWork), recorder.leadingStep());
      if (moreWork) {
        postToHost(true);
      } else {
        isMessageLoopRunning = false;
      }
    }
  }

  private boolean flushWork() {
    isHostCallbackScheduled = false;
    cancelHostTimeout();
    isPerformingWork = true;
    try {
      return recorder.call(WORK_LOOP, this::workLoop);
    } finally {
      isPerformingWork = false;
    }
  }

  /** Returns whether work is left for another slice. */
  private boolean workLoop() {
    advanceTimers();
    for (Task currentTask = taskQueue.peek(); currentTask != null; currentTask = taskQueue.peek()) {
      boolean expired = currentTask.info().expirationTime() <= now();
      if (!expired && shouldYieldToHost()) {
        return true;
      }
      TaskCallback callback = currentTask.callback;
      if (callback == null) {
        taskQueue.pop();
        continue;
      }
      boolean continues = runTask(currentTask, callback, expired);
      // A task that scheduled a more urgent one is no longer on top, and is popped later.
      if (!continues && currentTask == taskQueue.peek()) {
        taskQueue.pop();
      }
      advanceTimers();
      if (continues && traits.continuationEndsSlice()) {
        return true;
      }
    }
    requestHostTimeout();
    return false;
  }

  /** Returns whether the task left a continuation. */
  private boolean runTask(Task currentTask, TaskCallback callback, boolean expired) {
    currentTask.callback = null;
    recorder.lead(
        new TaskStarted(currentTask.id(), expired, currentTask.hasRun), currentTask.requestStep);
    currentTask.hasRun = true;
    TaskCallback continuationCallback;
    try {
      continuationCallback =
          this.<@Nullable TaskCallback>runWithPriority(
              currentTask.info().priority(), () -> callback.run(expired));
    } catch (RuntimeException thrown) {
      recorder.record(new TaskThrew(currentTask.id()));
      throw thrown;
    }
    if (continuationCallback == null) {
      recorder.record(new TaskFinished(currentTask.id()));
      return false;
    }
    // The task keeps its place in the heap, and its next turn runs the continuation.
    currentTask.callback = continuationCallback;
    currentTask.requestStep =
        recorder.record(new TaskYielded(currentTask.id(), continuationCallback.callee()));
    return true;
  }

  private void advanceTimers() {
    if (timerQueue.peek() != null) {
      recorder.run(ADVANCE_TIMERS, this::promoteDueTimers);
    }
  }

  private void promoteDueTimers() {
    for (Task timer = timerQueue.peek(); timer != null; timer = timerQueue.peek()) {
      if (timer.callback == null) {
        timerQueue.pop();
      } else if (timer.info().startTime() <= now()) {
        timer.requestStep = recorder.lead(new TaskPromoted(timer.id()), timer.requestStep);
        timerQueue.removeTop();
        taskQueue.append(timer);
        timerQueue.siftDown();
        taskQueue.siftUp();
      } else {
        return;
      }
    }
  }

  /** Has the host wake the Scheduler when the first delayed task, if any, is due. */
  private void requestHostTimeout() {
    Task first = timerQueue.peek();
    if (first != null) {
      double due = first.info().startTime();
      recorder.lead(new HostTimeoutSet(first.id(), due), first.requestStep);
      clearHostTimeout =
          host.setTimeout(
              HANDLE_TIMEOUT, () -> recorder.run(HANDLE_TIMEOUT, this::handleTimeout), due - now());
    }
  }

  /** As in React, only a timeout that {@code scheduleCallback} set is ever cleared. */
  private void cancelHostTimeout() {
    if (isHostTimeoutScheduled) {
      isHostTimeoutScheduled = false;
      recorder.record(new HostTimeoutCleared(false));
      clearHostTimeout.run();
    }
  }

  private void handleTimeout() {
    isHostTimeoutScheduled = false;
    recorder.record(new HostTimeoutCleared(true));
    advanceTimers();
    if (isHostCallbackScheduled) {
      return;
    }
    if (taskQueue.peek() != null) {
      requestHostCallback();
    } else {
      requestHostTimeout();
    }
  }
}
