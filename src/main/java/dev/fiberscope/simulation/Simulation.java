package dev.fiberscope.simulation;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.fiberscope.host.NotSimulated;
import dev.fiberscope.script.Position;
import dev.fiberscope.script.RunAbort;
import dev.fiberscope.script.engine.Realm;
import dev.fiberscope.script.engine.Sandbox;
import dev.fiberscope.script.source.ProgramFiles;
import dev.fiberscope.trace.Visit;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One run of one program in this process, within its limits. */
public final class Simulation {
  /** The engine needs kilobytes of stack for each of the program's frames. */
  private static final long STACK_BYTES = 512L << 20;

  private static final AtomicReference<@Nullable Sandbox> SPARE = new AtomicReference<>();

  private final Program program;
  private final Settings flags;
  private final boolean live;
  private final Attendance attendance;
  private @Nullable RunAbort stop;
  private Consumer<RunAbort> onStop = _ -> {};
  private Position position;

  Simulation(Program program, Settings flags) {
    this(program, flags, false);
  }

  /** A {@code live} one takes gestures at real pace, from the end of the program's visit on. */
  Simulation(Program program, Settings flags, boolean live) {
    this.program = program;
    this.live = live;
    this.attendance = new Attendance(program.visit(), live);
    this.flags = flags;
    this.position = program.start();
  }

  /**
   * Runs a program with no worker, for tests and tools. Nothing here can cap its memory or kill it,
   * so a person's program belongs in a {@link Simulator}.
   */
  public static Run run(Program program, Settings flags) {
    var builder = new RunBuilder(program, flags);
    return builder.build(new Simulation(program, flags).start(builder).join().error());
  }

  /** Does the part of the next run that does not depend on its program. */
  static void prepareAhead() {
    if (SPARE.get() == null) {
      SPARE.set(new Sandbox());
    }
  }

  private static Sandbox takeSandbox() {
    return Objects.requireNonNullElseGet(SPARE.getAndSet(null), Sandbox::new);
  }

  /** Runs on a thread of its own. The future fails only if Fiberscope itself is at fault. */
  CompletableFuture<Wire.Ending> start(RunListener listener) {
    return CompletableFuture.supplyAsync(
        () -> new Wire.Ending(errorOfRunning(listener)),
        Thread.ofPlatform().name("program").daemon().stackSize(STACK_BYTES)::start);
  }

  Program program() {
    return program;
  }

  Settings flags() {
    return flags;
  }

  boolean isLive() {
    return live;
  }

  Attendance attendance() {
    return attendance;
  }

  /** Makes the run end as soon as it can. Any thread may call this. */
  synchronized void stop(RunAbort reason) {
    if (stop == null) {
      stop = reason;
      onStop.accept(reason);
      attendance.leave();
    }
  }

  void stopForMemory() {
    stop(Limits.memory(flags));
  }

  /** A stop of a run that has ended, blamed on where the program was. */
  RunError errorOf(RunAbort stopped) {
    return RunError.of(stopped, position);
  }

  private @Nullable RunError errorOfRunning(RunListener listener) {
    try {
      simulate(listener);
      return null;
    } catch (RunAbort stopped) {
      return errorOf(stopped);
    } catch (NotSimulated missing) {
      return errorOf(RunAbort.unsupported(String.valueOf(missing.getMessage())));
    } catch (OutOfMemoryError exhausted) {
      return errorOf(Limits.memory(flags));
    } catch (StackOverflowError exhausted) {
      return errorOf(new RunAbort("limit.nesting"));
    }
  }

  private void simulate(RunListener listener) {
    prepareAhead();
    listener.began(flags);
    ProgramFiles files = program.open(flags);
    Settings settings = SettingsResolver.resolve(files, flags);
    files.runIn(!settings.isNode(), settings.get(Setting.BUILD), Limits.ofFiles(settings));

    var steps = new StepLimit(listener, settings);
    var assembly = new Assembly(Simulation::takeSandbox, steps, files, settings);
    listener.began(settings);
    var timeLimit = new CompletableFuture<Boolean>();
    var _ =
        attendance
            .gone()
            .thenCompose(
                _ ->
                    timeLimit.completeOnTimeout(
                        true, Limits.wallMillis(settings, program), MILLISECONDS))
            .thenRun(() -> stop(Limits.wallTime(settings)));
    try (Realm realm = assembly.realm()) {
      watch(realm, steps);
      try {
        assembly.run(live || !program.visit().equals(Visit.NONE) ? attendance : null);
      } catch (RunAbort stopped) {
        throw steps.explained(stopped, realm::wasInEndlessLoop);
      } finally {
        stopWatching();
        position = Objects.requireNonNullElse(realm.position(), position);
      }
    } finally {
      timeLimit.cancel(false);
    }
  }

  private synchronized void watch(Realm realm, StepLimit steps) {
    onStop =
        reason -> {
          steps.stop(reason);
          realm.interrupt(reason);
        };
    if (stop != null) {
      steps.stop(stop);
    }
  }

  private synchronized void stopWatching() {
    onStop = _ -> {};
  }
}
