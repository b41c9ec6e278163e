package dev.fiberscope.simulation;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.fiberscope.host.NotSimulated;
import dev.fiberscope.script.Position;
import dev.fiberscope.script.ProgramStop;
import dev.fiberscope.script.engine.Realm;
import dev.fiberscope.script.engine.Sandbox;
import dev.fiberscope.script.source.ProgramFiles;
import dev.fiberscope.script.source.SourceText;
import dev.fiberscope.trace.Event;
import dev.fiberscope.trace.OutputEvent.Logged;
import dev.fiberscope.trace.StackEvent.LoopFolded;
import dev.fiberscope.trace.StackEvent.Worked;
import dev.fiberscope.trace.StepSink;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** One run of one program in this process, within its limits. */
public final class Simulation {
  /** The engine needs kilobytes of stack for each of the program's frames. */
  private static final long STACK_BYTES = 512L << 20;

  private static final AtomicReference<@Nullable Sandbox> SPARE = new AtomicReference<>();

  private final Program program;
  private final Settings flags;
  private volatile @Nullable ProgramStop stop;
  private @Nullable Realm running;
  private Position position;

  Simulation(Program program, Settings flags) {
    this.program = program;
    this.flags = flags;
    this.position = program.start();
  }

  /**
   * Runs a program with no worker, for tests and tools. Nothing here can cap its memory or kill it,
   * so a person's program belongs in a {@link Simulator}.
   */
  public static Run run(Program program, Settings flags) {
    var builder = new RunBuilder(program, flags);
    return builder.build(new Simulation(program, flags).start(builder).join().problem());
  }

  /** Does the part of the next run that does not depend on its program. */
  static void prepareAhead() {
    if (SPARE.get() == null) {
      SPARE.set(new Sandbox());
    }
  }

  /** Runs on a thread of its own. The future fails only if Fiberscope itself is at fault. */
  CompletableFuture<Wire.Ending> start(RunListener listener) {
    return CompletableFuture.supplyAsync(
        () -> new Wire.Ending(problemOfRunning(listener)),
        Thread.ofPlatform().name("program").daemon().stackSize(STACK_BYTES)::start);
  }

  /** Makes the run end as soon as it can. Any thread may call this. */
  synchronized void stop(ProgramStop reason) {
    if (stop == null) {
      stop = reason;
      if (running != null) {
        running.interrupt(reason);
      }
    }
  }

  void stopForMemory() {
    stop(Limits.memory(flags));
  }

  /** A stop of a run that has ended, blamed on where the program was. */
  Problem problemOf(ProgramStop stopped) {
    return Problem.of(stopped, position);
  }

  private @Nullable Problem problemOfRunning(RunListener listener) {
    try {
      simulate(listener);
      return null;
    } catch (ProgramStop stopped) {
      return problemOf(stopped);
    } catch (NotSimulated missing) {
      return problemOf(ProgramStop.unsupported(String.valueOf(missing.getMessage())));
    } catch (OutOfMemoryError exhausted) {
      return problemOf(Limits.memory(flags));
    } catch (StackOverflowError exhausted) {
      return problemOf(new ProgramStop("limit.nesting"));
    }
  }

  private void simulate(RunListener listener) {
    int maxSource = flags.whole(Setting.MAX_SOURCE);
    SourceText.checkSize(program.name(), program.text().length(), maxSource);
    var files = new ProgramFiles(program.name(), program.text(), program.folder(), maxSource);
    Settings settings = SettingsResolver.resolve(files.entry(), flags);
    Sandbox sandbox = Objects.requireNonNullElseGet(SPARE.getAndSet(null), Sandbox::new);
    listener.began(settings);
    var assembly = new Assembly(sandbox, new StepLimit(listener, settings), files, settings);
    var timeLimit = new CompletableFuture<Boolean>();
    var _ =
        timeLimit
            .completeOnTimeout(
                true, (long) (settings.number(Setting.MAX_SECONDS) * 1000), MILLISECONDS)
            .thenRun(() -> stop(Limits.wallTime(settings)));
    try (Realm realm = assembly.realm()) {
      setRunning(realm);
      try {
        assembly.run();
      } finally {
        setRunning(null);
        position = Objects.requireNonNullElse(realm.position(), position);
      }
    } finally {
      timeLimit.cancel(false);
    }
  }

  private synchronized void setRunning(@Nullable Realm realm) {
    running = realm;
  }

  /**
   * Ends the trace at the limit or at a stop: what unwinds after that is not the program's doing.
   */
  private final class StepLimit implements StepSink {
    private final StepSink sink;
    private final Settings settings;
    private int stepsLeft;
    private long charactersLeft;

    StepLimit(StepSink sink, Settings settings) {
      this.sink = sink;
      this.settings = settings;
      this.charactersLeft = Limits.outputBytes(settings) / 2;
      this.stepsLeft = settings.whole(Setting.MAX_STEPS);
    }

    @Override
    public void accept(Event event, double time, int cause) {
      ProgramStop stopped = stop;
      // The span of a loop that was cut short is still worth seeing.
      if (stopped != null && !(event instanceof Worked || event instanceof LoopFolded)) {
        throw stopped;
      }
      if (stepsLeft == 0) {
        throw Limits.steps(settings);
      }
      stepsLeft--;
      // A line that is logged again and again is held once, but is written out every time.
      if (event instanceof Logged logged && (charactersLeft -= logged.text().length()) < 0) {
        throw Limits.output(settings);
      }
      sink.accept(event, time, cause);
    }
  }
}
