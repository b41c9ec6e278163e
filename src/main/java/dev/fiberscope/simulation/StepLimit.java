package dev.fiberscope.simulation;

import dev.fiberscope.script.RunAbort;
import dev.fiberscope.trace.Event;
import dev.fiberscope.trace.LoopEvent.Idled;
import dev.fiberscope.trace.LoopEvent.JobStarted;
import dev.fiberscope.trace.Millis;
import dev.fiberscope.trace.OutputEvent.Logged;
import dev.fiberscope.trace.PromiseEvent;
import dev.fiberscope.trace.ReactEvent.ChildrenReconciled;
import dev.fiberscope.trace.StackEvent.LoopFolded;
import dev.fiberscope.trace.StackEvent.Worked;
import dev.fiberscope.trace.StepSink;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Ends the trace at a limit or at a stop. What unwinds after that is not the program's doing. */
final class StepLimit implements StepSink {

  /** A program that has waited this often is ticking, and not stuck. */
  private static final int TICKING = 100;

  /** This many jobs with no wait between them are a chain that feeds itself. */
  private static final int CHAIN = 100;

  /** A job that has run for this long is itself what used up the wall time. */
  private static final Duration LONG_JOB = Duration.ofSeconds(1);

  private final StepSink sink;
  private final Settings settings;
  private final int maxSteps;
  private volatile @Nullable RunAbort stop;
  private final long maxCharacters;
  private int steps;
  private final TreeDepths depths = new TreeDepths();
  private int waits;
  private int stepsAtLastWait;
  private double lastWait;
  private int jobsSinceWait;
  private int stepsAtLastJob;
  private long nanosAtLastJob;
  private long characters;

  StepLimit(StepSink sink, Settings settings) {
    this.sink = sink;
    this.settings = settings;
    this.maxCharacters = Limits.outputBytes(settings) / 2;
    this.maxSteps = settings.whole(Setting.MAX_STEPS);
  }

  /** Has the next step throw. Any thread may call this. */
  void stop(RunAbort reason) {
    stop = reason;
  }

  @Override
  public void accept(Event event, double time, int cause) {
    RunAbort stopped = stop;
    // The span of a loop that was cut short is still worth seeing.
    if (stopped != null && !(event instanceof Worked || event instanceof LoopFolded)) {
      throw stopped;
    }
    if (event instanceof PromiseEvent) {
      sink.accept(event, time, cause);
      return;
    }
    if (steps >= maxSteps) {
      throw ending(Limits.steps(settings));
    }
    // A line that is logged again and again is held once, but is written out every time.
    if (event instanceof Logged logged && (characters += logged.text().length()) > maxCharacters) {
      throw ending(Limits.output(settings));
    }
    steps++;
    sink.accept(event, time, cause);
    if (event instanceof Idled) {
      waits++;
      lastWait = time;
      stepsAtLastWait = steps;
      jobsSinceWait = 0;
    } else if (event instanceof JobStarted) {
      jobsSinceWait++;
      stepsAtLastJob = steps;
      nanosAtLastJob = System.nanoTime();
    } else if (event instanceof ChildrenReconciled children && depths.passesLimit(children)) {
      throw ending(Limits.treeDepth(depths.lastComponent()));
    }
  }

  /**
   * Adds the likely cause to a run's running out of steps or time. Other stops stay as they are.
   */
  RunAbort explained(RunAbort stopped, BooleanSupplier inEndlessLoop) {
    String key = stopped.key();
    if (!key.equals(Limits.STEPS) && !key.equals(Limits.WALL_TIME)) {
      return stopped;
    }
    String limit = stopped.details().getFirst();
    boolean turning =
        key.equals(Limits.STEPS) || System.nanoTime() - nanosAtLastJob < LONG_JOB.toNanos();
    if (turning && waits > TICKING && isRecent(stepsAtLastWait) && !inEndlessLoop.getAsBoolean()) {
      var horizon = BigDecimal.valueOf(lastWait * 0.9).round(new MathContext(2, RoundingMode.DOWN));
      return new RunAbort(key + ".ticking", limit, Millis.brief(lastWait), horizon.toPlainString());
    }
    boolean chain = turning && jobsSinceWait > CHAIN && isRecent(stepsAtLastJob);
    return chain || inEndlessLoop.getAsBoolean() ? new RunAbort(key + ".endless", limit) : stopped;
  }

  private boolean isRecent(int step) {
    return step > steps * 0.9;
  }

  private RunAbort ending(RunAbort reason) {
    stop = reason;
    return reason;
  }
}
