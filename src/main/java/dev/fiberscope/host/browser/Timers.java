package dev.fiberscope.host.browser;

import dev.fiberscope.host.QueuedJob;
import dev.fiberscope.trace.Callee;
import dev.fiberscope.trace.Job;
import dev.fiberscope.trace.Millis;
import dev.fiberscope.trace.OutputEvent.Remark;
import dev.fiberscope.trace.OutputEvent.Topic;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** {@code setTimeout} and {@code setInterval}, with the clamp on deeply nested timers. */
public final class Timers {
  private static final int FREE_NESTING = 5;
  private static final int CLAMPED_DELAY = 4;

  private final BrowserLoop loop;
  private final Map<Integer, QueuedJob> active = new HashMap<>();
  private int lastId;
  private int nesting;

  private record Timer(int id, Callee callback, int delay, boolean repeats, Runnable body) {}

  Timers(BrowserLoop loop) {
    this.loop = loop;
  }

  /** Starts a timer and returns the id that the program sees. */
  public int set(Callee callback, double delay, boolean repeats, Runnable body) {
    // A delay wraps to 32 bits, so Infinity or a month means "now".
    int whole = Math.max(0, (int) (long) (delay % 0x1p32));
    Timer timer = new Timer(++lastId, callback, whole, repeats, body);
    arm(timer, 0);
    return timer.id();
  }

  public void clear(int id) {
    QueuedJob job = active.remove(id);
    if (job != null) {
      job.cancel();
    }
  }

  /** A timer's nesting level lasts through the microtasks that follow it, and no longer. */
  void leaveTask() {
    nesting = 0;
  }

  private void arm(Timer timer, double lateBy) {
    int delay = Math.max(timer.delay(), nesting > FREE_NESTING ? CLAMPED_DELAY : 0);
    double due = loop.clock().now() + delay - (delay == 0 ? 0 : lateBy % delay);
    int level = nesting + 1;
    Job.Kind kind = timer.repeats() ? Job.Kind.INTERVAL : Job.Kind.TIMEOUT;
    QueuedJob job = loop.queueTask(kind, "", timer.callback(), due, () -> fire(timer, level, due));
    active.put(timer.id(), job);
    // Once for a chain is enough: every later link is clamped for the same reason.
    if (delay > timer.delay() && nesting == FREE_NESTING + 1) {
      List<String> delays = List.of(Millis.brief(timer.delay()), Millis.brief(delay));
      loop.recorder().record(new Remark(Topic.TIMER_CLAMPED, delays), job.addedAt());
    }
  }

  private void fire(Timer timer, int level, double due) {
    nesting = level;
    if (timer.repeats()) {
      arm(timer, loop.clock().now() - due);
    } else {
      active.remove(timer.id());
    }
    timer.body().run();
  }
}
