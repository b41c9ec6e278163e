package dev.fiberscope.host.browser;

import dev.fiberscope.host.QueuedJob;
import dev.fiberscope.trace.Callee;
import dev.fiberscope.trace.Job;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * {@code requestIdleCallback}. An idle period lasts until the next frame or timer, and serves only
 * the callbacks that were there when it began.
 */
public final class IdleCallbacks {
  private static final double NEVER = Double.POSITIVE_INFINITY;
  private static final double LONGEST_PERIOD = 50;
  private static final double SHORTEST_PERIOD = 1;

  private final BrowserLoop loop;
  private final NavigableMap<Integer, Request> waiting = new TreeMap<>();
  private final Map<Integer, QueuedJob> timedOut = new HashMap<>();
  private int lastId;
  private int lastOfPeriod;
  private double periodEnd;

  /** What a callback is told: until when it may work. */
  public record Deadline(double end, boolean didTimeout) {}

  private record Request(QueuedJob job, double timeoutAt) {}

  IdleCallbacks(BrowserLoop loop) {
    this.loop = loop;
  }

  /** Returns the id that the program sees. A timeout of 0 is none. */
  public int request(Callee callback, double timeout, Consumer<Deadline> body) {
    int id = ++lastId;
    double now = loop.clock().now();
    Runnable run =
        () ->
            body.accept(
                timedOut.remove(id) == null
                    ? new Deadline(periodEnd, false)
                    : new Deadline(0, true));
    QueuedJob job = loop.add(Job.Kind.IDLE_CALLBACK, "", callback, now, Job.Station.IDLE, run);
    waiting.put(id, new Request(job, timeout > 0 ? now + timeout : NEVER));
    return id;
  }

  public void cancel(int id) {
    Request request = waiting.remove(id);
    QueuedJob job = request == null ? timedOut.remove(id) : request.job();
    if (job != null) {
      job.cancel();
    }
  }

  /** Gives up the callbacks that have waited too long, to be run as ordinary tasks. */
  List<QueuedJob> takeTimedOut() {
    if (waiting.isEmpty()) {
      return List.of();
    }
    List<QueuedJob> late = new ArrayList<>();
    for (var entry : List.copyOf(waiting.entrySet())) {
      if (entry.getValue().timeoutAt() <= loop.clock().now()) {
        late.add(entry.getValue().job());
        timedOut.put(entry.getKey(), late.getLast());
      }
    }
    waiting.keySet().removeAll(timedOut.keySet());
    return late;
  }

  boolean isWanted() {
    return !waiting.isEmpty();
  }

  /** Runs the oldest callback, if it may run in a rest that ends at {@code nextWork}. */
  boolean runOne(double nextWork) {
    double now = loop.clock().now();
    if (now >= periodEnd && nextWork - now > SHORTEST_PERIOD) {
      periodEnd = Math.min(now + LONGEST_PERIOD, nextWork);
      lastOfPeriod = lastId;
    }
    if (now >= periodEnd || waiting.firstKey() > lastOfPeriod) {
      return false;
    }
    loop.runToCompletion(waiting.pollFirstEntry().getValue().job());
    if (waiting.isEmpty()) {
      endPeriod();
    }
    return true;
  }

  void endPeriod() {
    periodEnd = 0;
  }

  /** When the next period begins, or a callback times out, if any waits for that. */
  double due() {
    double nextPeriod = waiting.isEmpty() || periodEnd <= loop.clock().now() ? NEVER : periodEnd;
    return waiting.values().stream().mapToDouble(Request::timeoutAt).reduce(nextPeriod, Math::min);
  }

  /** The step that asked for the oldest callback. There must be one. */
  int requestedAt() {
    return waiting.firstEntry().getValue().job().addedAt();
  }
}
