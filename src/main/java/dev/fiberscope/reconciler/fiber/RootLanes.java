package dev.fiberscope.reconciler.fiber;

import dev.fiberscope.reconciler.version.Behavior;
import dev.fiberscope.reconciler.version.ReactVersion;
import dev.fiberscope.trace.ReactEvent.LanesChanged;
import dev.fiberscope.trace.Recorder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The lanes in which a root has work, and the rules that choose which of them render next. */
public final class RootLanes {
  public static final double NO_TIME = -1;

  private final ReactVersion version;
  private final Recorder recorder;
  private final LanePools lanePools;
  private final int root;
  private final int[] entanglements = new int[Integer.SIZE];
  private final double[] expirationTimes = new double[Integer.SIZE];
  private final double[] eventTimes = new double[Integer.SIZE];
  private final List<Update> hiddenUpdates = new ArrayList<>();
  private LanesChanged recorded;

  private int pending;
  private int expired;

  /** Lanes that wait for a promise, and those of them whose promise has since settled. */
  private int suspended;

  private int pinged;

  /** Suspended lanes whose whole tree has been tried, so that prerendering would add nothing. */
  private int warm;

  /** Lanes whose errors are no longer retried, since the retry suspended. */
  private int errorRecoveryDisabled;

  public RootLanes(ReactVersion version, Recorder recorder, LanePools lanePools, int root) {
    this.version = version;
    this.recorder = recorder;
    this.lanePools = lanePools;
    this.root = root;
    this.recorded = new LanesChanged(root, Lanes.NONE, Lanes.NONE, Lanes.NONE);
    Arrays.fill(expirationTimes, NO_TIME);
    Arrays.fill(eventTimes, NO_TIME);
  }

  public int pending() {
    return pending;
  }

  public boolean includesExpired(int lanes) {
    return Lanes.overlap(lanes, expired);
  }

  public int suspended() {
    return suspended;
  }

  public boolean mayRecover(int lanes) {
    return !Lanes.overlap(lanes, errorRecoveryDisabled);
  }

  public void disableErrorRecovery(int lanes) {
    errorRecoveryDisabled |= lanes;
  }

  /** The lanes to work on. A render in {@code rendering} goes on unless they are more urgent. */
  public int getNextLanes(int rendering, boolean mayPrerender) {
    int candidates = Lanes.overlap(pending, Lanes.NON_IDLE) ? pending & Lanes.NON_IDLE : pending;
    int ready = candidates & ~suspended;
    if (ready == Lanes.NONE) {
      ready = candidates & pinged;
    }
    if (ready == Lanes.NONE && mayPrerender && version.has(Behavior.PRERENDERS_SUSPENDED_LANES)) {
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
    return version.has(Behavior.ENTANGLES_AT_RENDER) ? next : withEntangled(next);
  }

  /** A default update is not urgent enough to throw a transition away. */
  private static boolean interrupts(int lane, int rendering) {
    return lane < rendering
        && !(lane == Lanes.DEFAULT && Lanes.overlap(rendering, Lanes.TRANSITIONS));
  }

  private int mostUrgentBatch(int lanes) {
    int lane = Lanes.mostUrgent(lanes);
    if (Lanes.overlap(lane, Lanes.BLOCKING)) {
      return version.has(Behavior.BATCHES_URGENT_LANES) ? lanes & Lanes.BLOCKING : lane;
    }
    if (Lanes.overlap(lane, lanePools.updateLanes())) {
      return version.has(Behavior.RENDERS_TRANSITIONS_APART) ? lane : lanes & Lanes.TRANSITIONS;
    }
    return lanes
        & (Lanes.overlap(lane, Lanes.TRANSITIONS) ? Lanes.TRANSITIONS : Lanes.RETRIES | lane);
  }

  /** The lanes whose updates a render of these lanes applies. */
  int appliedBy(int lanes) {
    return version.has(Behavior.ENTANGLES_AT_RENDER) ? withEntangled(lanes) : lanes;
  }

  /** The lanes that have to wait if a render of these lanes suspends. */
  int suspendedBy(int lanes) {
    return version.has(Behavior.PRERENDERS_SUSPENDED_LANES) ? withEntangled(lanes) : lanes;
  }

  /** These lanes and all that must render with them. */
  private int withEntangled(int lanes) {
    int own =
        Lanes.overlap(lanes, Lanes.INPUT_CONTINUOUS) && !version.has(Behavior.ENTANGLES_AT_RENDER)
            ? lanes | (pending & Lanes.DEFAULT)
            : lanes;
    int all = own;
    for (int left = own; left != Lanes.NONE; left &= left - 1) {
      all |= entanglements[Lanes.indexOf(left)];
    }
    return all;
  }

  /** Whether rendering these lanes can only warm them up, since all of them wait for data. */
  public boolean isPrerendering(int lanes) {
    return version.has(Behavior.PRERENDERS_SUSPENDED_LANES)
        && !Lanes.overlap(lanes, pending & ~(suspended & ~pinged));
  }

  /** When the latest update in these lanes was made. */
  public double lastEventTime(int lanes) {
    double latest = NO_TIME;
    for (int left = lanes; left != Lanes.NONE; left &= left - 1) {
      latest = Math.max(latest, eventTimes[Lanes.indexOf(left)]);
    }
    return latest;
  }

  /** An update may unblock what was suspended, so all of it is tried again. */
  public void markUpdated(int lane, double eventTime) {
    pending |= lane;
    eventTimes[Lanes.indexOf(lane)] = eventTime;
    if (lane != Lanes.IDLE) {
      suspended = pinged = warm = Lanes.NONE;
    }
    record();
  }

  /** Starts the clock of each lane that can render, and expires those whose time is up. */
  public void markStarvedLanesAsExpired(double now) {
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
    spawnDeferred(deferredLane, lanes & lanePools.updateLanes());
    record();
  }

  public void markPinged(int lanes) {
    pinged |= suspended & lanes;
    warm &= ~lanes;
    record();
  }

  /** Makes these lanes render together, and with whatever any of them is already tied to. */
  public void markEntangled(int lanes) {
    for (int index = 0; index < entanglements.length; index++) {
      if (Lanes.overlap(1 << index | entanglements[index], lanes)) {
        entanglements[index] |= lanes;
      }
    }
  }

  /** The update is passed over until the root renders its lane. */
  public void holdHidden(Update update) {
    update.isHidden = true;
    hiddenUpdates.add(update);
  }

  /** A render is committed, and only {@code remaining} have work left. */
  public void markFinished(Render render, int remaining) {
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
      recorder.record(now);
    }
  }
}
