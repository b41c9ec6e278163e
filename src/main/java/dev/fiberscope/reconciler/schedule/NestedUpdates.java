package dev.fiberscope.reconciler.schedule;

import dev.fiberscope.reconciler.fiber.ExecutionContext;
import dev.fiberscope.reconciler.fiber.FiberRoot;
import dev.fiberscope.reconciler.fiber.LanePools;
import dev.fiberscope.reconciler.fiber.Lanes;
import dev.fiberscope.reconciler.value.ReactError;
import dev.fiberscope.reconciler.value.Values;
import dev.fiberscope.reconciler.version.Behavior;
import dev.fiberscope.reconciler.version.ReactVersion;
import org.jspecify.annotations.Nullable;

/** Catches a loop of commits that each ask for the next: "Maximum update depth exceeded". */
public final class NestedUpdates {
  private static final int LIMIT = 50;

  private final ExecutionContext execution;
  private final ReactVersion version;
  private final Values values;
  private final LanePools lanePools;

  /** Whether the latest render, or its commit, has itself made an update. */
  private boolean didUpdateWhileWorking;

  private int count;
  private @Nullable FiberRoot countedRoot;

  public NestedUpdates(
      ExecutionContext execution, ReactVersion version, Values values, LanePools lanePools) {
    this.execution = execution;
    this.version = version;
    this.values = values;
    this.lanePools = lanePools;
  }

  public void startRender() {
    didUpdateWhileWorking = false;
  }

  void didUpdate() {
    didUpdateWhileWorking |= execution.isWorking();
  }

  public void didPing() {
    if (version.has(Behavior.COUNTS_ANY_LANE_AS_NESTED)) {
      didUpdate();
      throwIfLooping();
    }
  }

  void throwIfLooping() {
    if (count > LIMIT) {
      count = 0;
      countedRoot = null;
      throw values.exception(ReactError.MAXIMUM_UPDATE_DEPTH);
    }
  }

  /** Counts the commits in a row that left urgent work behind on the same root. */
  public void count(FiberRoot root, int committedLanes) {
    boolean isNested =
        version.has(Behavior.COUNTS_BLOCKING_LANES_AS_NESTED)
            ? Lanes.overlap(committedLanes, lanePools.updateLanes())
                && Lanes.overlap(root.lanes.pending(), Lanes.BLOCKING)
            : Lanes.overlap(root.lanes.pending(), Lanes.SYNC);
    isNested |= didUpdateWhileWorking && version.has(Behavior.COUNTS_ANY_LANE_AS_NESTED);
    count = isNested && root == countedRoot ? count + 1 : 0;
    if (isNested || version.has(Behavior.RESTARTS_NESTED_COUNT)) {
      countedRoot = isNested ? root : null;
    }
  }
}
