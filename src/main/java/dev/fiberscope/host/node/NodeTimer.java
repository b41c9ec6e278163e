package dev.fiberscope.host.node;

import dev.fiberscope.host.Pending;
import dev.fiberscope.trace.Callee;
import dev.fiberscope.trace.Job;
import org.jspecify.annotations.Nullable;

/** Node's {@code Timeout}: one timer, or an interval through all of its beats. */
public final class NodeTimer implements Pending {
  static final double SHORTEST_DELAY = 1;

  private final NodeLoop loop;
  private final PhaseQueue queue;
  private final Callee callback;
  private final double delay;
  private final boolean repeats;
  private final Runnable body;
  private @Nullable Handle beat;
  private boolean referenced = true;
  private boolean cancelled;

  NodeTimer(
      NodeLoop loop,
      PhaseQueue queue,
      Callee callback,
      double delay,
      boolean repeats,
      Runnable body) {
    this.loop = loop;
    this.queue = queue;
    this.callback = callback;
    this.delay =
        (delay >= SHORTEST_DELAY && delay <= Integer.MAX_VALUE)
            ? Math.floor(delay)
            : SHORTEST_DELAY;
    this.repeats = repeats;
    this.body = body;
  }

  /** Starts the delay again from now, even if the timer has already fired. */
  public void refresh() {
    armFrom(loop.clock().now());
  }

  public boolean isReferenced() {
    return referenced;
  }

  public void setReferenced(boolean wanted) {
    referenced = wanted;
    if (beat != null) {
      beat.setReferenced(wanted);
    }
  }

  @Override
  public void cancel() {
    cancelled = true;
    dropBeat();
  }

  private void armFrom(double start) {
    dropBeat();
    if (!cancelled) {
      Job.Kind kind = repeats ? Job.Kind.INTERVAL : Job.Kind.TIMEOUT;
      double due = queue.dueInList(delay, start + delay);
      beat = queue.add(loop.add(kind, "", callback, due, Job.Station.WAITING, this::fire), delay);
      beat.setReferenced(referenced);
    }
  }

  private void dropBeat() {
    if (beat != null) {
      beat.cancel();
    }
  }

  /** Unlike a browser's, an interval counts from when its callback began, so it drifts. */
  private void fire() {
    double start = loop.clock().now();
    loop.guard(body);
    if (repeats) {
      armFrom(start);
    }
  }
}
