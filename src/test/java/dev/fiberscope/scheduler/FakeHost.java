package dev.fiberscope.scheduler;

import dev.fiberscope.trace.Callee;
import dev.fiberscope.trace.Recorder;
import dev.fiberscope.trace.SchedulerEvent.Transport;
import dev.fiberscope.trace.Trace;
import java.util.Comparator;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/** The least of hosts: a clock, and callbacks that run in order of when they are due. */
public final class FakeHost implements SchedulerHost {
  private record Due(double time, int order, Runnable work) {}

  private final PriorityQueue<Due> waiting =
      new PriorityQueue<>(Comparator.comparingDouble(Due::time).thenComparingInt(Due::order));
  private final Trace.Builder steps = new Trace.Builder();
  private final Recorder recorder = new Recorder(this::now, steps);
  private double now;
  private int order;

  public Scheduler scheduler(SchedulerTraits traits) {
    return new Scheduler(this, recorder, traits, /* slice= */ 5);
  }

  /** A callback that takes this long for each of its runs, and yields between them. */
  public TaskCallback taking(double... runs) {
    return new TaskCallback() {
      private int done;

      @Override
      public Callee callee() {
        return Callee.user("work", null);
      }

      @Override
      public @Nullable TaskCallback run(boolean didTimeout) {
        work(runs[done++]);
        return done < runs.length ? this : null;
      }
    };
  }

  public void work(double millis) {
    now += millis;
  }

  public Trace runToEnd() {
    while (!waiting.isEmpty()) {
      Due next = waiting.remove();
      now = Math.max(now, next.time);
      next.work.run();
    }
    return steps.build();
  }

  @Override
  public double now() {
    return now;
  }

  @Override
  public Transport transport() {
    return Transport.MESSAGE_CHANNEL;
  }

  @Override
  public void post(Callee callee, Runnable work) {
    waiting.add(new Due(now, order++, work));
  }

  @Override
  public Runnable setTimeout(Callee callee, Runnable work, double delay) {
    var timer = new Due(now + delay, order++, work);
    waiting.add(timer);
    return () -> waiting.remove(timer);
  }
}
