package dev.fiberscope.host;

import dev.fiberscope.trace.LoopEvent.Idled;
import dev.fiberscope.trace.Recorder;
import dev.fiberscope.trace.StackEvent.Work;
import dev.fiberscope.trace.StepSink;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.DoubleConsumer;

/** Virtual time in milliseconds. Only work, polling, idling and a spinning loop move it. */
public final class VirtualClock {
  /** The smallest step that polling, spinning and computing take. */
  public static final double TICK = 1.0 / 16;

  private static final int FREE_READS = 2;
  private static final int FREE_TURNS = 100;

  private final Recorder recorder;
  private DoubleConsumer beforeMove = _ -> {};
  private final NavigableSet<Integer> renderSteps = new TreeSet<>();
  private double now;
  private int readsOfNow;
  private int turnsSinceWork;

  public VirtualClock(StepSink sink) {
    recorder = new Recorder(this::now, sink);
  }

  /** The recorder whose steps this clock times. */
  public Recorder recorder() {
    return recorder;
  }

  /** The time, read for free. */
  public double now() {
    return now;
  }

  /** The time as the program reads it. Reading one instant over and over makes time pass. */
  public double read() {
    if (readsOfNow == FREE_READS) {
      work(TICK, Work.POLLING);
    }
    readsOfNow++;
    return now;
  }

  /** Keeps the thread busy. */
  public void work(double millis, Work work) {
    beforeMove.accept(now + millis);
    if (now + millis > now) {
      moveTo(now + millis);
      recorder.busy(millis, work);
    }
  }

  /** Jumps to the next thing that is due, which the step {@code cause} asked for. */
  public void idleUntil(double time, int cause) {
    if (time > now) {
      recorder.flush();
      double millis = time - now;
      moveTo(time);
      recorder.record(new Idled(millis), cause);
    }
  }

  /** Counts a turn of the loop. A loop that only spins must still let its timers come due. */
  public void countTurn(int cause) {
    int turns = ++turnsSinceWork;
    if (turns > FREE_TURNS) {
      recorder.follow(cause);
      work(TICK, Work.SPINNING);
      turnsSinceWork = turns;
    }
  }

  /** Notes a render, which took time even if it was too short to move the clock. */
  public void noteRender() {
    renderSteps.add(recorder.steps());
  }

  /** Whether a render lies between two steps, so that they are only nearly at the same time. */
  public boolean hasRenderBetween(int step, int laterStep) {
    Integer render = renderSteps.higher(step);
    return render != null && render < laterStep;
  }

  /**
   * Lets the host look at the page at the last instant before any work, and tells it when that
   * ends.
   */
  public void beforeEachMove(DoubleConsumer action) {
    beforeMove = action;
  }

  private void moveTo(double time) {
    now = time;
    readsOfNow = 0;
    turnsSinceWork = 0;
  }
}
