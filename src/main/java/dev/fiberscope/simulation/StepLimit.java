package dev.fiberscope.simulation;

import dev.fiberscope.script.RunAbort;
import dev.fiberscope.trace.Event;
import dev.fiberscope.trace.LoopEvent.Finished;
import dev.fiberscope.trace.LoopEvent.Idled;
import dev.fiberscope.trace.Millis;
import dev.fiberscope.trace.OutputEvent.Logged;
import dev.fiberscope.trace.OutputEvent.Remark;
import dev.fiberscope.trace.OutputEvent.Topic;
import dev.fiberscope.trace.StackEvent.LoopFolded;
import dev.fiberscope.trace.StackEvent.Worked;
import dev.fiberscope.trace.StepSink;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Ends the trace at a limit or at a stop. What unwinds after that is not the program's doing. */
final class StepLimit implements StepSink {
  /** The key of the stop that ends a run with no problem. */
  static final String HORIZON = "horizon";

  /** A program that has waited this often is ticking, and not stuck. */
  private static final int TICKING = 100;

  private final StepSink sink;
  private final Settings settings;
  private final int maxSteps;
  private volatile @Nullable RunAbort stop;
  private final long maxCharacters;
  private int steps;
  private int waits;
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
    if (steps >= maxSteps) {
      throw ending(Limits.steps(settings));
    }
    // A line that is logged again and again is held once, but is written out every time.
    if (event instanceof Logged logged && (characters += logged.text().length()) > maxCharacters) {
      throw ending(Limits.output(settings));
    }
    steps++;
    sink.accept(event, time, cause);
    // A busy clock would use up its steps before the horizon, so the horizon comes to it.
    if (event instanceof Idled && ++waits > TICKING && steps > maxSteps * 0.9) {
      sink.accept(new Remark(Topic.HORIZON, List.of(Millis.brief(time))), time, cause);
      sink.accept(new Finished(), time, cause);
      throw ending(new RunAbort(HORIZON));
    }
  }

  private RunAbort ending(RunAbort reason) {
    stop = reason;
    return reason;
  }
}
