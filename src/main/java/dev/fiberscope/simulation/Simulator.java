package dev.fiberscope.simulation;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.esotericsoftware.kryo.KryoException;
import dev.fiberscope.script.RunAbort;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import org.jspecify.annotations.Nullable;

/**
 * Runs programs one at a time in a worker process, which it replaces when it has to. Any thread may
 * call it, and only {@link #close} waits.
 */
public final class Simulator implements AutoCloseable {
  /** How long a run has to end by itself once it should have, before its worker is killed. */
  private static final int GRACE_MILLIS = 750;

  private final boolean warmUp;

  private final ExecutorService conversation =
      Executors.newSingleThreadExecutor(Thread.ofPlatform().name("simulator").daemon().factory());
  private final ScheduledThreadPoolExecutor deadlines =
      new ScheduledThreadPoolExecutor(1, Thread.ofPlatform().name("deadlines").daemon().factory());

  private @Nullable WorkerProcess worker;
  private @Nullable Request latest;
  private boolean closed;

  private Simulator(boolean warmUp) {
    this.warmUp = warmUp;
  }

  /** For a window. Its worker starts at once, and uses its idle time to get quick. */
  public static Simulator forWindow(Settings flags) {
    return started(true, flags);
  }

  /** For a command that runs what it was given and exits. */
  public static Simulator cold() {
    return started(false, Settings.NONE);
  }

  private static Simulator started(boolean warmUp, Settings flags) {
    var simulator = new Simulator(warmUp);
    simulator.conversation.execute(() -> simulator.startAhead(flags));
    return simulator;
  }

  /**
   * Runs a program. The future of an earlier run that is still going is cancelled. A future that is
   * not cancelled always gets a run, on a background thread, whatever the program does.
   *
   * @param flags override the program's header
   */
  public synchronized CompletableFuture<Run> run(Program program, Settings flags) {
    abandonLatest();
    var request = new Request(program, flags);
    latest = request;
    if (closed) {
      request.result.cancel(false);
    } else {
      conversation.execute(request::carryOut);
    }
    return request.result;
  }

  /** Ends the run that is going. Its future gets the trace so far, and a problem that is a stop. */
  public synchronized void stop() {
    if (latest != null && !closed) {
      latest.stop();
    }
  }

  @Override
  public synchronized void close() {
    closed = true;
    if (latest != null) {
      latest.result.cancel(false);
    }
    conversation.shutdown();
    deadlines.shutdownNow();
    discardWorker();
  }

  private void abandonLatest() {
    if (latest != null && latest.result.cancel(false)) {
      stop();
    }
  }

  private synchronized void discardWorker() {
    if (worker != null) {
      worker.close();
      worker = null;
    }
  }

  private void startAhead(Settings flags) {

    try {
      workerFor(flags);
    } catch (IOException failure) {
      // The first run tries again, and reports it.
    }
  }

  /** Only the conversation's thread starts workers, so no lock is held while one starts. */
  private WorkerProcess workerFor(Settings flags) throws IOException {
    int megabytes = flags.whole(Setting.MAX_MEMORY);
    synchronized (this) {
      if (worker != null && worker.suits(megabytes)) {
        return worker;
      }
      discardWorker();
    }
    var started = new WorkerProcess(megabytes, warmUp);
    synchronized (this) {
      worker = started;
      if (closed) {
        discardWorker();
      }
    }
    return started;
  }

  private synchronized void after(long millis, Runnable action) {
    if (!closed) {
      var _ = deadlines.schedule(action, millis, MILLISECONDS);
    }
  }

  /** One call of {@link #run}. */
  private final class Request {
    private final Program program;
    private final Settings flags;
    private final CompletableFuture<Run> result = new CompletableFuture<>();
    private final Deadline deadline = new Deadline();

    Request(Program program, Settings flags) {
      this.program = program;
      this.flags = flags;
    }

    void carryOut() {
      if (result.isDone()) {
        return;
      }
      var builder = new RunBuilder(program, flags);
      Run run;
      boolean reusable = false;
      try {
        WorkerProcess process = workerFor(flags);
        process.send(new Wire.Start(program, flags));
        deadline.watch(process);
        run = process.receive(builder, deadline::began);
        reusable = run.problem() == null || !run.problem().key().equals("limit.memory");
      } catch (IOException | KryoException | OutOfMemoryError lost) {
        run = builder.abort(deadline.reasonForLoss());
      }
      if (deadline.end() || !reusable) {
        discardWorker();
      }
      result.complete(run);
      if (warmUp && !reusable) {
        startAhead(flags);
      }
    }

    void stop() {
      after(0, deadline::stop);
    }
  }

  /** Kills the worker of a run that does not end when it should. It holds no part of the run. */
  private final class Deadline {
    private @Nullable WorkerProcess process;
    private @Nullable RunAbort killedFor;
    private boolean began;
    private boolean stopping;

    synchronized void watch(WorkerProcess running) {
      process = running;
      if (stopping) {
        running.send(new Wire.Stop());
      }
    }

    synchronized void began(Settings settings) {
      began = true;
      long limit = (long) (settings.number(Setting.MAX_SECONDS) * 1000);
      after(limit + GRACE_MILLIS, () -> kill(Limits.wallTime(settings)));
      if (stopping) {
        killUnlessStopped();
      }
    }

    /**
     * A worker that is still starting is not stuck, so its grace counts from when the run began.
     */
    synchronized void stop() {
      stopping = true;
      if (process != null) {
        process.send(new Wire.Stop());
        if (began) {
          killUnlessStopped();
        }
      }
    }

    /** Returns whether the worker was killed. */
    synchronized boolean end() {
      process = null;
      return killedFor != null;
    }

    synchronized RunAbort reasonForLoss() {
      return killedFor != null ? killedFor : new RunAbort("workerLost");
    }

    private void killUnlessStopped() {
      after(GRACE_MILLIS, () -> kill(new RunAbort(RunError.STOPPED)));
    }

    private synchronized void kill(RunAbort reason) {
      if (process != null && killedFor == null) {
        killedFor = reason;
        process.kill();
      }
    }
  }
}
