package dev.fiberscope.trace;

import dev.fiberscope.trace.StackEvent.Entered;
import dev.fiberscope.trace.StackEvent.Exit;
import dev.fiberscope.trace.StackEvent.Left;
import dev.fiberscope.trace.StackEvent.Work;
import dev.fiberscope.trace.StackEvent.Worked;
import java.util.Arrays;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Stamps events with their time and cause while a program runs.
 *
 * <p>Each stack frame has a leading step, which is the cause of whatever is recorded in it. That is
 * at first the frame's entry, and then each event given to {@link #lead}. Work that was put off
 * keeps the number of the step that asked for it, and names that as its cause when it runs.
 */
public final class Recorder {
  private final DoubleSupplier clock;
  private final StepSink sink;
  private int[] leadingSteps = {Trace.NO_CAUSE};
  private int depth;
  private int steps;
  private @Nullable Runnable catchUp;
  private Supplier<@Nullable Event> asides = () -> null;
  private @Nullable Work pendingWork;
  private double pendingMillis;
  private double pendingEnd;

  public Recorder(DoubleSupplier clock, StepSink sink) {
    this.clock = clock;
    this.sink = sink;
  }

  /** Records an event that the leading step caused, and returns its own step. */
  public int record(Event event) {
    return record(event, leadingStep());
  }

  public int record(Event event, int cause) {
    flush();
    sink.accept(event, clock.getAsDouble(), cause);
    return steps++;
  }

  /** Records an event that causes what follows it, until the top frame is left. */
  public int lead(Event event, int cause) {
    int step = record(event, cause);
    follow(step);
    return step;
  }

  /** Makes an earlier step the cause of what follows, until the top frame is left. */
  public void follow(int step) {
    catchUp();
    leadingSteps[depth] = step;
  }

  public int leadingStep() {
    catchUp();
    return leadingSteps[depth];
  }

  /** How many steps have been recorded. */
  public int steps() {
    return steps;
  }

  /**
   * Notes that the thread was busy for the {@code millis} that end now. Work of one kind adds up
   * until the next step, so that a busy loop is one {@link Worked} event.
   */
  public void busy(double millis, Work work) {
    if (work != pendingWork) {
      recordPendingWork();
    }
    pendingWork = work;
    pendingMillis += millis;
    pendingEnd = clock.getAsDouble();
  }

  /** Lets a source that holds steps back, as a folded loop does, record them before any other. */
  public void beforeNextStep(@Nullable Runnable catchUp) {
    this.catchUp = catchUp;
  }

  /** Names a source that is asked before each step for its events, until it has none. */
  public void takeAsidesFrom(Supplier<@Nullable Event> source) {
    asides = source;
  }

  /** Records whatever has been held back. */
  public void flush() {
    recordPendingWork();
    catchUp();
    for (Event aside = asides.get(); aside != null; aside = asides.get()) {
      sink.accept(aside, clock.getAsDouble(), leadingSteps[depth]);
      steps++;
    }
  }

  private void catchUp() {
    Runnable pending = catchUp;
    if (pending != null) {
      catchUp = null;
      pending.run();
    }
  }

  private void recordPendingWork() {
    if (pendingWork != null) {
      var worked = new Worked(pendingMillis, pendingWork);
      pendingWork = null;
      pendingMillis = 0;
      sink.accept(worked, pendingEnd, leadingSteps[depth]);
      steps++;
    }
  }

  /** Pushes a frame and returns the step that did so. */
  public int enter(Callee callee, boolean resumed) {
    int step = record(new Entered(callee, resumed));
    if (++depth == leadingSteps.length) {
      leadingSteps = Arrays.copyOf(leadingSteps, depth * 2);
    }
    follow(step);
    return step;
  }

  public void leave(Exit exit) {
    flush();
    record(new Left(exit), leadingSteps[depth--]);
  }

  /** Runs {@code body} in a frame, so that the stack on screen is the stack that ran. */
  public <T extends @Nullable Object> T call(Callee callee, Supplier<T> body) {
    enter(callee, false);
    Exit exit = Exit.THROW;
    try {
      T result = body.get();
      exit = Exit.RETURN;
      return result;
    } finally {
      leave(exit);
    }
  }

  /** {@link #call} for a body with no result. */
  public void run(Callee callee, Runnable body) {
    call(
        callee,
        () -> {
          body.run();
          return true;
        });
  }
}
