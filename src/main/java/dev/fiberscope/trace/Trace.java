package dev.fiberscope.trace;

import dev.fiberscope.trace.LoopEvent.JobEnded;
import dev.fiberscope.trace.LoopEvent.JobStarted;
import dev.fiberscope.trace.SchedulerEvent.SliceEnded;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** The steps of one run, counted from 0. Immutable. */
public final class Trace {
  /** The cause of a step that nothing in the run brought about. */
  public static final int NO_CAUSE = -1;

  private final Event[] events;
  private final double[] times;
  private final int[] causes;
  private final int size;
  private final double duration;
  private volatile @Nullable BitSet turns;

  private Trace(Event[] events, double[] times, int[] causes, int size, double now) {
    this.size = size;
    this.duration = Math.max(now, size == 0 ? 0 : times[size - 1]);
    this.events = events;
    this.times = times;
    this.causes = causes;
  }

  public int size() {
    return size;
  }

  public Event event(int step) {
    return events[step];
  }

  /** The virtual time, in milliseconds, once the step has happened. It never decreases. */
  public double time(int step) {
    return times[step];
  }

  /** The earlier step that brought this one about, or {@link #NO_CAUSE}. */
  public int cause(int step) {
    return causes[step];
  }

  /** The time of the last step or, while the run goes on, the time that it has come to. */
  public double duration() {
    return duration;
  }

  /**
   * Whether a step is the host's turn: a slice has left work over, its task and the microtasks
   * after it have ended, and the thread is free until the next slice.
   */
  public boolean isTurn(int step) {
    BitSet known = turns;
    if (known == null) {
      known = findTurns();
      turns = known;
    }
    return known.get(step);
  }

  private BitSet findTurns() {
    var found = new BitSet();
    boolean workLeft = false;
    for (int step = 0; step < size() - 1; step++) {
      if (events[step] instanceof SliceEnded ended) {
        workLeft = ended.moreWork();
      } else if (workLeft && events[step] instanceof JobEnded) {
        workLeft = events[step + 1] instanceof JobStarted(Job next) && next.kind().isMicrotask();
        found.set(step, !workLeft);
      }
    }
    return found;
  }

  /** Whether a step is, or lies inside, a call that only {@code StrictMode} makes. */
  public boolean isRehearsal(int step) {
    int at = step;
    while (causes[at] != NO_CAUSE
        && (at == step || events[at] instanceof StackEvent)
        && !(events[at] instanceof ReactEvent)) {
      at = causes[at];
    }
    return switch (events[at]) {
      case ReactEvent.ComponentCalled called ->
          called.reason() == ReactEvent.RenderReason.STRICT_MODE;
      case ReactEvent.EffectCalled called -> called.reason() == ReactEvent.EffectReason.STRICT_MODE;
      case ReactEvent.CalledTwice _ -> true;
      default -> false;
    };
  }

  /** The last step at or before a virtual time, or 0 if there is none. */
  public int lastStepAt(double time) {
    return Math.max(0, Bisection.first(size(), step -> times[step] > time) - 1);
  }

  /** The first step at or after a virtual time, or the size if there is none. */
  public int firstStepFrom(double time) {
    return Bisection.first(size(), step -> times[step] >= time);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Trace that
        && duration == that.duration
        && Arrays.equals(times, 0, size, that.times, 0, that.size)
        && Arrays.equals(causes, 0, size, that.causes, 0, that.size)
        && Arrays.equals(events, 0, size, that.events, 0, that.size);
  }

  @Override
  public int hashCode() {
    return Arrays.asList(events).subList(0, size).hashCode();
  }

  /** Collects steps into a trace. */
  public static final class Builder implements StepSink {
    private Event[] events = new Event[1024];
    private double[] times = new double[events.length];
    private int[] causes = new int[events.length];
    private int size;

    @Override
    public void accept(Event event, double time, int cause) {
      if (size == events.length) {
        events = Arrays.copyOf(events, size * 2);
        times = Arrays.copyOf(times, size * 2);
        causes = Arrays.copyOf(causes, size * 2);
      }
      events[size] = event;
      times[size] = time;
      causes[size++] = cause;
    }

    /** The steps so far. */
    public Trace build() {
      return new Trace(
          Arrays.copyOf(events, size),
          Arrays.copyOf(times, size),
          Arrays.copyOf(causes, size),
          size,
          0);
    }

    /**
     * The steps of a run that has come to a time and goes on. It copies none, since none changes.
     */
    public Trace soFar(double now) {
      return new Trace(events, times, causes, size, now);
    }
  }
}
