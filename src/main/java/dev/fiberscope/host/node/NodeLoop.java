package dev.fiberscope.host.node;

import dev.fiberscope.host.EventLoop;
import dev.fiberscope.host.Pending;
import dev.fiberscope.host.QueuedJob;
import dev.fiberscope.host.RunEnded;
import dev.fiberscope.host.Thrown;
import dev.fiberscope.host.VirtualClock;
import dev.fiberscope.trace.Callee;
import dev.fiberscope.trace.Job;
import dev.fiberscope.trace.Job.Station;
import dev.fiberscope.trace.LoopEvent.Phase;
import dev.fiberscope.trace.LoopEvent.PhaseEntered;
import dev.fiberscope.trace.OutputEvent.Uncaught;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Goes round the timers, poll, check and close phases while anything keeps the process alive. */
public final class NodeLoop extends EventLoop {
  /** How long a file operation takes. */
  public static final double FILE_MILLIS = 2;

  private final Races races;
  private final Queue<Object> handledLate = new ArrayDeque<>();
  private final Queue<QueuedJob> ticks = new ArrayDeque<>();
  private final PhaseQueue timers = new PhaseQueue();
  private final PhaseQueue polled = new PhaseQueue();
  private final PhaseQueue immediates = new PhaseQueue();
  private final PhaseQueue closing = new PhaseQueue();

  private ProcessEvents process = ProcessEvents.UNHEARD;

  private boolean exiting;
  private boolean handlingError;

  /** With {@code flipRaces}, each race of real Node's goes the other way. */
  public NodeLoop(
      VirtualClock clock,
      Function<RuntimeException, Thrown> catcher,
      double horizon,
      boolean flipRaces) {
    super(clock, catcher, horizon);
    races = new Races(clock, flipRaces);
  }

  public void tell(ProcessEvents events) {
    process = events;
  }

  public void nextTick(Callee callback, Runnable body) {
    ticks.add(add(Job.Kind.NEXT_TICK, "", callback, clock().now(), Station.NEXT_TICKS, body));
  }

  @Override
  public Pending setTimeout(Callee callback, double delay, Runnable body) {
    return startTimer(callback, delay, false, body);
  }

  public NodeTimer startTimer(Callee callback, double delay, boolean repeats, Runnable body) {
    NodeTimer timer = new NodeTimer(this, timers, callback, delay, repeats, body);
    timer.refresh();
    return timer;
  }

  public Handle setImmediate(Callee callback, Runnable body) {
    double now = clock().now();
    return immediates.add(add(Job.Kind.IMMEDIATE, "", callback, now, Station.IMMEDIATES, body));
  }

  /** Starts a file operation, which ends in a poll phase. */
  public void startFileOperation(String path, @Nullable Callee callback, Runnable body) {
    double due = races.fileOperationStarts();
    polled.add(add(Job.Kind.FILE, path, callback, due, Station.WAITING, body));
  }

  @Override
  public Pending startRequest(String address, double millis, Runnable arrive) {
    double due = clock().now() + millis;
    return polled.add(add(Job.Kind.REQUEST, address, null, due, Station.WAITING, arrive));
  }

  @Override
  public void queueMessage(@Nullable Callee callback, Runnable deliver) {
    polled.add(add(Job.Kind.MESSAGE, "", callback, clock().now(), Station.TASKS, deliver));
  }

  public void queueClose(Runnable body) {
    closing.add(add(Job.Kind.CLOSE, "", null, clock().now(), Station.CLOSING, body));
  }

  /** Ends the process at once: only the {@code exit} listeners still run. */
  public RunEnded exit() {
    if (!exiting) {
      exiting = true;
      guard(process::exit);
    }
    return new RunEnded();
  }

  @Override
  public void report(Thrown error) {
    if (exiting || handlingError) {
      throw crash(error);
    }
    handlingError = true;
    guard(() -> offer(error, "uncaughtException"));
    handlingError = false;
  }

  private void offer(Thrown error, String origin) {
    if (!process.uncaughtException(error, origin)) {
      throw crash(error);
    }
  }

  /** Ends the process as an error that nobody handles does. */
  private RunEnded crash(Thrown error) {
    recorder().record(new Uncaught(error.text(), error.place()));
    process.crashed();
    return exit();
  }

  @Override
  protected void rejectionHandledLate(Object promise) {
    handledLate.add(promise);
  }

  @Override
  protected void runFrom(QueuedJob script, boolean module) {
    try {
      runJob(script);
      // A module is evaluated inside a microtask, so that queue drains before the first tick.
      if (module) {
        drainMicrotasks();
      }
      drainTicks();

      do {
        while (isAlive()) {
          if (!turn()) {
            return;
          }
        }
        emit("beforeExit", process::beforeExit);
        drainTicks();
      } while (isAlive());
      exiting = true;
      emit("exit", process::exit);
      drainMicrotasks();
    } catch (RunEnded _) {
      // The process is over, whatever is still queued.
    }
  }

  private boolean isAlive() {
    return timers.keepsAlive()
        || polled.keepsAlive()
        || immediates.keepsAlive()
        || closing.keepsAlive();
  }

  private boolean turn() {
    if (stopsAtHorizon(clock().now())) {
      return false;
    }
    clock().countTurn(lastCause());
    races.beforeTimers(timers.peek(), immediates.peek());
    runPhase(Phase.TIMERS, timers);
    if (!isAlive()) {
      return true;
    }
    if (!poll()) {
      return false;
    }
    runPhase(Phase.CHECK, immediates);
    runPhase(Phase.CLOSE, closing);
    return true;
  }

  /** The poll phase is where the loop sleeps, unless a later phase has something to do. */
  private boolean poll() {
    recorder().record(new PhaseEntered(Phase.POLL), lastCause());
    Handle file = polled.peek();
    Handle timer = timers.peek();
    Handle next =
        file == null || (timer != null && timer.job().due() < file.job().due()) ? timer : file;
    if (next != null && !immediates.keepsAlive() && !closing.keepsAlive()) {
      if (stopsAtHorizon(next.job().due())) {
        return false;
      }
      clock().idleUntil(next.job().due(), next.job().addedAt());
    }
    runDue(polled);
    return true;
  }

  private void runPhase(Phase phase, PhaseQueue queue) {
    recorder().record(new PhaseEntered(phase), lastCause());
    runDue(queue);
  }

  private void runDue(PhaseQueue queue) {
    List<Handle> batch = queue.takeDue(clock().now());
    for (Handle handle : batch) {
      if (handle.job().station() == Station.WAITING) {
        handle.job().moveTo(Station.TASKS);
      }
    }
    for (Handle handle : batch) {
      if (handle.job().isWaiting()) {
        races.beforeJob(handle, timers, immediates);
        handle.release();
        runJob(handle.job());
        drainTicks();
      }
    }
  }

  private void emit(String event, Runnable body) {
    if (process.hasListeners(event)) {
      recorder().follow(lastCause());
      runJob(add(Job.Kind.PROCESS_EVENT, event, null, clock().now(), Station.TASKS, body));
    }
  }

  /**
   * Ticks, then microtasks, until both are empty; only then does a rejection count as unhandled.
   */
  private void drainTicks() {
    List<Rejection> unhandled;
    do {
      do {
        for (QueuedJob tick = ticks.poll(); tick != null; tick = ticks.poll()) {
          runJob(tick);
        }
        drainMicrotasks();
      } while (!ticks.isEmpty());
      while (!handledLate.isEmpty()) {
        Object promise = handledLate.remove();
        emit("rejectionHandled", () -> process.rejectionHandled(promise));
      }
      unhandled = takeRejections();
      unhandled.forEach(this::reportRejection);
    } while (!unhandled.isEmpty() || !ticks.isEmpty() || hasMicrotasks());
  }

  private void reportRejection(Rejection rejection) {
    recorder().follow(rejection.cause());
    Runnable body =
        () -> {
          Thrown reason = rejection.reason().get();
          if (!process.unhandledRejection(reason, rejection.promise())) {
            offer(reason, "unhandledRejection");
          }
        };
    runJob(add(Job.Kind.REJECTION_REPORT, "", null, clock().now(), Station.TASKS, body));
  }
}
