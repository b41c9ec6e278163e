package dev.fiberscope.simulation;

import dev.fiberscope.host.browser.Visitor;
import dev.fiberscope.trace.Gesture;
import dev.fiberscope.trace.Visit;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Gives the loop the gestures of a visit. A live one goes on from where the visit ended: it holds
 * the virtual clock to the real one, and gives each new gesture its time. What the loop is told
 * depends only on those times, so playing them again makes the same trace.
 */
final class Attendance implements Visitor {
  /** How far a slow simulation may fall behind and still catch up. Beyond that, time is lost. */
  private static final double SLACK = 50;

  /** Times are whole tenths of a millisecond, so that they can be written down exactly. */
  private static final double TENTHS = 10;

  private final Deque<Gesture> coming;
  private final List<Gesture> unreported = new ArrayList<>();
  private final CompletableFuture<Boolean> gone = new CompletableFuture<>();

  private final double from;
  private double end;

  /** The time that the loop wants to go to. */
  private double asked;

  /** No new gesture can be given this early. */
  private double settled;

  /** The real time at virtual 0; unknown until the old gestures have been played. */
  private double origin = Double.NaN;

  Attendance(Visit visit, boolean live) {
    coming = new ArrayDeque<>(visit.gestures());
    from = visit.end();
    settled = from;
    end = live ? Double.POSITIVE_INFINITY : from;
    if (!live) {
      gone.complete(true);
    }
  }

  @Override
  public synchronized @Nullable Gesture nextBy(double time) {
    // Time that the simulation has lost since it last asked is given up first.
    now();
    asked = time;
    while (coming.isEmpty() || coming.element().at() > time) {
      double ahead = gone.isDone() || time <= settled ? 0 : time - now();
      if (ahead <= 0) {
        settled = gone.isDone() ? settled : Math.max(settled, time);
        return null;
      }
      try {
        wait((long) Math.clamp(ahead, 1, 1000));
      } catch (InterruptedException _) {
        leave();
      }
    }
    asked = coming.element().at();
    return coming.remove();
  }

  @Override
  public synchronized double end() {
    return end;
  }

  /** Takes a gesture that is given now. */
  synchronized void give(Gesture gesture) {
    if (!gone.isDone()) {
      settled = nextTime();
      coming.add(gesture.givenAt(settled));
      unreported.add(coming.getLast());
      notifyAll();
    }
  }

  synchronized void leave() {
    if (!gone.isDone()) {
      end = nextTime();
      gone.complete(true);
      notifyAll();
    }
  }

  /** Completes once there will be no more gestures. */
  CompletableFuture<Boolean> gone() {
    return gone;
  }

  /** The gestures since the last report, and how far the run has come. */
  synchronized Visit report() {
    var report = new Visit(List.copyOf(unreported), gone.isDone() ? end : Math.min(asked, now()));
    unreported.clear();
    return report;
  }

  private double nextTime() {
    return (Math.floor(Math.max(now(), settled) * TENTHS + 1e-6) + 1) / TENTHS;
  }

  private double now() {
    if (asked <= from && Double.isNaN(origin)) {
      return from;
    }
    double real = System.nanoTime() / 1e6;
    origin = Double.isNaN(origin) ? real - from : Math.max(origin, real - asked - SLACK);
    return real - origin;
  }
}
