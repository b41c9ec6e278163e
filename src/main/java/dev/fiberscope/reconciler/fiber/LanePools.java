package dev.fiberscope.reconciler.fiber;

import dev.fiberscope.reconciler.version.Behavior;
import dev.fiberscope.reconciler.version.ReactVersion;

/**
 * Hands out the lanes of which there are several, in turn, so that unrelated work can finish apart.
 */
public final class LanePools {
  /** A run of neighbouring lanes. */
  private static final class Pool {
    private final int all;
    private int next;

    Pool(int first, int count) {
      this.next = first;
      this.all = first * ((1 << count) - 1);
    }

    int claim() {
      int lane = next;
      next = Lanes.overlap(lane << 1, all) ? lane << 1 : Lanes.mostUrgent(all);
      return lane;
    }
  }

  private final Pool transitions;
  private final Pool deferred;
  private final Pool retries;
  private final int unsliced;

  public LanePools(ReactVersion version) {
    ReactVersion.LaneCounts counts = version.lanes();
    int first = Lanes.mostUrgent(Lanes.TRANSITIONS);
    transitions = new Pool(first, counts.transitions());
    deferred =
        counts.deferred() == 0
            ? transitions
            : new Pool(first << counts.transitions(), counts.deferred());
    retries = new Pool(Lanes.mostUrgent(Lanes.RETRIES), counts.retries());
    unsliced = Lanes.BLOCKING & ~(version.has(Behavior.NEVER_SLICES_SYNC_LANE) ? 0 : Lanes.SYNC);
  }

  public int claimNextTransitionLane() {
    return transitions.claim();
  }

  public int claimNextDeferredLane() {
    return deferred.claim();
  }

  public int claimNextRetryLane() {
    return retries.claim();
  }

  /** The lanes that a setter can be given, as against those that React spawns itself. */
  public int updateLanes() {
    return Lanes.BLOCKING | transitions.all;
  }

  /** The lanes that a Scheduler task renders without yielding. */
  public int unslicedLanes() {
    return unsliced;
  }
}
