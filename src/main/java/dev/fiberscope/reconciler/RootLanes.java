package dev.fiberscope.reconciler;

import dev.fiberscope.trace.ReactEvent.LanesChanged;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The lanes in which a root has work, and the rules that choose which of them render next. */
final class RootLanes {
  static final double NO_TIME = -1;

  private final Reconciler react;
  private final int root;
  private final int[] entanglements = new int[Integer.SIZE];
  private final double[] expirationTimes = new double[Integer.SIZE];
  private final double[] eventTimes = new double[Integer.SIZE];
  private final List<Update> hiddenUpdates = new ArrayList<>();
  private LanesChanged recorded;

  int pending;
  int expired;

  /** Lanes that wait for a promise, and those of them whose promise has since settled. */
  int suspended;

  int pinged;

  /** Suspended lanes whose whole tree has been tried, so that prerendering would add nothing. */
  private int warm;

  /** Lanes whose errors are no longer retried, since the retry suspended. */
  int errorRecoveryDisabled;

  RootLanes(Reconciler react, int root) {
    this.react = react;
    this.root = root;
    this.recorded = new LanesChanged(root, Lanes.NONE, Lanes.NONE, Lanes.NONE);
    Arrays.fill(expirationTimes, NO_TIME);
    Arrays.fill(eventTimes, NO_TIME);
  }

  /** The lanes to work on. A render in {@code rendering} goes on unless they are more urgent. */
  int getNextLanes(int rendering, boolean mayPrerender) {
    int candidates = Lanes.overlap(pending, Lanes.NON_IDLE) ? pending & Lanes.NON_IDLE : pending;
    int ready = candidates & ~suspended;
    if (ready == Lanes.NONE) {
      ready = candidates & pinged;
    }
    if (ready == Lanes.NONE && mayPrerender && react.has(Behavior.PRERENDERS_SIBLINGS)) {
      ready = candidates & ~warm;
    }
    if (ready == Lanes.NONE) {
      return Lanes.NONE;
    }
    int next = mostUrgentBatch(ready);
    if (rendering != Lanes.NONE
        && rendering != next
        && !Lanes.overlap(rendering, suspended)
        && !interrupts(Lanes.mostUrgent(next), Lanes.mostUrgent(rendering))) {
      return rendering;
    }
    return react.has(Behavior.ENTANGLES_AT_RENDER) ? next : withEntangled(next);
  }

  /** A default update is not urgent enough to throw a transition away. */
  private static boolean interrupts(int lane, int rendering) {
    return lane < rendering
        && !(lane == Lanes.DEFAULT && Lanes.overlap(rendering, Lanes.TRANSITIONS));
  }

  private int mostUrgentBatch(int lanes) {
    int lane = Lanes.mostUrgent(lanes);
    if (Lanes.overlap(lane, Lanes.BLOCKING)) {
      return react.has(Behavior.BATCHES_URGENT_LANES) ? lanes & Lanes.BLOCKING : lane;
    }
    if (Lanes.overlap(lane, react.priority.transitionLanes.all)) {
      return react.has(Behavior.RENDERS_TRANSITIONS_APART) ? lane : lanes & Lanes.TRANSITIONS;
    }
    return lanes
        & (Lanes.overlap(lane, Lanes.TRANSITIONS) ? Lanes.TRANSITIONS : Lanes.RETRIES | lane);
  }

  /** These lanes and all that must render with them. */
  int withEntangled(int lanes) {
    int own =
        Lanes.overlap(lanes, Lanes.INPUT_CONTINUOUS) && !react.has(Behavior.ENTANGLES_AT_RENDER)
            ? lanes | (pending & Lanes.DEFAULT)
            : lanes;
    int all = own;
    for (int left = own; left != Lanes.NONE; left &= left - 1) {
      all |= entanglements[Lanes.indexOf(left)];
    }
    return all;
  }

  /** Whether rendering these lanes can only warm them up, since all of them wait for data. */
  boolean isPrerendering(int lanes) {
    return react.has(Behavior.PRERENDERS_SIBLINGS)
        && !Lanes.overlap(lanes, pending & ~(suspended & ~pinged));
  }

  /** When the latest update in these lanes was made. */
  double lastEventTime(int lanes) {
    double latest = NO_TIME;
    for (int left = lanes; left != Lanes.NONE; left &= left - 1) {
      latest = Math.max(latest, eventTimes[Lanes.indexOf(left)]);
    }
    return latest;
  }

  /** An update may unblock what was suspended, so all of it is tried again. */
  void markUpdated(int lane, double eventTime) {
    pending |= lane;
    eventTimes[Lanes.indexOf(lane)] = eventTime;
    if (lane != Lanes.IDLE) {
      suspended = pinged = warm = Lanes.NONE;
    }
    record();
  }

  /** Starts the clock of each lane that can render, and expires those whose time is up. */
  void markStarvedLanesAsExpired(double now) {
    Lanes.forEach(
        pending,
        lane -> {
          int index = Lanes.indexOf(lane);
          if (expirationTimes[index] == NO_TIME) {
            if (!Lanes.overlap(lane, suspended & ~pinged)) {
              expirationTimes[index] = now + Lanes.timeoutOf(lane);
            }
          } else if (expirationTimes[index] <= now) {
            expired |= lane;
          }
        });
    record();
  }

  void markSuspended(int lanes, int deferredLane, boolean triedWholeTree) {
    suspended |= lanes;
    pinged &= ~lanes;
    warm |= triedWholeTree ? lanes : Lanes.NONE;
    Lanes.forEach(lanes, lane -> expirationTimes[Lanes.indexOf(lane)] = NO_TIME);
    spawnDeferred(deferredLane, lanes & react.priority.updateLanes());
    record();
  }

  void markPinged(int lanes) {
    pinged |= suspended & lanes;
    warm &= ~lanes;
    record();
  }

  /** Makes these lanes render together, and with whatever any of them is already tied to. */
  void markEntangled(int lanes) {
    for (int index = 0; index < entanglements.length; index++) {
      if (Lanes.overlap(1 << index | entanglements[index], lanes)) {
        entanglements[index] |= lanes;
      }
    }
  }

  /** The update is passed over until the root renders its lane. */
  void holdHidden(Update update) {
    update.isHidden = true;
    hiddenUpdates.add(update);
  }

  /** A render is committed, and only {@code remaining} have work left. */
  void markFinished(Render render, int remaining) {
    int before = pending;
    int finished = before & ~remaining;
    pending = remaining;
    suspended = pinged = warm = Lanes.NONE;
    expired &= remaining;
    errorRecoveryDisabled &= remaining;
    Lanes.forEach(
        finished,
        lane -> {
          entanglements[Lanes.indexOf(lane)] = Lanes.NONE;
          expirationTimes[Lanes.indexOf(lane)] = NO_TIME;
          eventTimes[Lanes.indexOf(lane)] = NO_TIME;
        });
    hiddenUpdates.forEach(update -> update.isHidden = !Lanes.overlap(update.lane, finished));
    hiddenUpdates.removeIf(update -> !update.isHidden);
    spawnDeferred(render.deferredLane, Lanes.NONE);
    if (render.interleavedLanes == Lanes.NONE) {
      // These retries are known to suspend again, so they run only to prerender.
      suspended |= render.suspendedRetryLanes & ~(before & ~render.lanes);
    }
    record();
  }

  private void spawnDeferred(int lane, int entangled) {
    if (lane != Lanes.NONE) {
      pending |= lane;
      suspended &= ~lane;
      entanglements[Lanes.indexOf(lane)] |= Lanes.DEFERRED | entangled;
    }
  }

  private void record() {
    var now = new LanesChanged(root, pending, pending & suspended & ~pinged, expired);
    if (!now.equals(recorded)) {
      recorded = now;
      react.recorder.record(now);
    }
  }
}
