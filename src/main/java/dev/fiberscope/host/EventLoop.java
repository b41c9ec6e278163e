package dev.fiberscope.host;

import dev.fiberscope.trace.Callee;
import dev.fiberscope.trace.Job;
import dev.fiberscope.trace.LoopEvent.Finished;
import dev.fiberscope.trace.Millis;
import dev.fiberscope.trace.OutputEvent.Remark;
import dev.fiberscope.trace.OutputEvent.Topic;
import dev.fiberscope.trace.Recorder;
import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What both hosts have: jobs, the microtask queue, uncaught errors and an end. */
public abstract class EventLoop {
  private final VirtualClock clock;
  private final Function<RuntimeException, Thrown> catcher;
  private final double horizon;
  private final Queue<QueuedJob> microtasks = new ArrayDeque<>();
  private final Map<Object, Rejection> rejections = new LinkedHashMap<>();
  private int lastJobId;
  private int lastCause;

  /** A promise that was rejected, at the step {@code cause}, while it had no handler. */
  public record Rejection(Object promise, Supplier<Thrown> reason, int cause) {}

  /**
   * Makes a loop with nothing to do.
   *
   * @param catcher says what the program threw, and rethrows whatever must end the run
   * @param horizon the virtual time past which no job starts
   */
  protected EventLoop(
      VirtualClock clock, Function<RuntimeException, Thrown> catcher, double horizon) {
    this.clock = clock;
    this.catcher = catcher;
    this.horizon = horizon;
  }

  public final VirtualClock clock() {
    return clock;
  }

  public final Recorder recorder() {
    return clock.recorder();
  }

  /** Runs the program's top level, and then the loop until it is empty or at the horizon. */
  public final void run(String file, boolean module, Runnable main) {
    runFrom(add(Job.Kind.SCRIPT, file, null, clock.now(), Job.Station.TASKS, main), module);
    recorder().record(new Finished(), lastCause);
  }

  protected abstract void runFrom(QueuedJob script, boolean module);

  public abstract Pending setTimeout(Callee callback, double delay, Runnable body);

  /** Runs {@code arrive} as a task once the simulated network has taken {@code millis}. */
  public abstract Pending startRequest(String address, double millis, Runnable arrive);

  /** Queues the delivery of a message to a port or a window. */
  public abstract void queueMessage(@Nullable Callee callback, Runnable deliver);

  /** Deals with an error that nothing caught. */
  public abstract void report(Thrown error);

  public final void queueMicrotask(Job.Kind kind, @Nullable Callee callback, Runnable body) {
    microtasks.add(add(kind, "", callback, clock.now(), Job.Station.MICROTASKS, body));
  }

  /** Runs the program's code, and reports what it throws. */
  public final void guard(Runnable body) {
    try {
      body.run();
    } catch (RunEnded end) {
      throw end;
    } catch (RuntimeException exception) {
      report(catcher.apply(exception));
    }
  }

  /** Notes a promise that was rejected with no handler. It may still get one in time. */
  public final void rejected(Object promise, Supplier<Thrown> reason) {
    rejections.put(promise, new Rejection(promise, reason, recorder().leadingStep()));
  }

  /** Notes that a rejected promise has got its first handler. */
  public final void rejectionHandled(Object promise) {
    if (rejections.remove(promise) == null) {
      rejectionHandledLate(promise);
    }
  }

  /** The handler came after {@link #takeRejections} had given the promise away. */
  protected abstract void rejectionHandledLate(Object promise);

  protected final List<Rejection> takeRejections() {
    if (rejections.isEmpty()) {
      return List.of();
    }
    List<Rejection> taken = List.copyOf(rejections.values());
    rejections.clear();
    return taken;
  }

  /** Records a new job. The caller keeps it in the queue that {@code station} stands for. */
  public final QueuedJob add(
      Job.Kind kind,
      String detail,
      @Nullable Callee callback,
      double due,
      Job.Station station,
      Runnable body) {
    Job job = new Job(++lastJobId, kind, detail, callback, due);
    return new QueuedJob(recorder(), job, station, body);
  }

  /** Runs a job, unless it was cancelled. */
  protected final void runJob(QueuedJob job) {
    if (job.isWaiting()) {
      lastCause = job.addedAt();
      job.run(this);
    }
  }

  protected final void drainMicrotasks() {
    for (QueuedJob next = microtasks.poll(); next != null; next = microtasks.poll()) {
      runJob(next);
    }
  }

  protected final boolean hasMicrotasks() {
    return !microtasks.isEmpty();
  }

  /** The step that added the latest job to run, which is why the loop is still going. */
  protected final int lastCause() {
    return lastCause;
  }

  /** Whether work at {@code time} is too late to run. If so, it tells the person. */
  protected boolean stopsAtHorizon(double time) {
    return stopsAt(time, horizon, Topic.HORIZON);
  }

  protected final boolean stopsAt(double time, double end, Topic why) {
    if (time <= end) {
      return false;
    }
    recorder().record(new Remark(why, List.of(Millis.brief(end))), lastCause);
    return true;
  }
}
