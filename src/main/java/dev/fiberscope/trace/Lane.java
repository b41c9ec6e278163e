package dev.fiberscope.trace;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;

/**
 * The kinds of lane, most urgent first. A set of lanes is an {@code int} with a bit for each lane.
 * The bits are ours and serve every React version, so only the names are ever shown.
 */
public enum Lane {
  SYNC("Sync", 0, 1),
  INPUT_CONTINUOUS("InputContinuous", 1, 1),
  DEFAULT("Default", 2, 1),
  TRANSITION("Transition", 3, 16),
  RETRY("Retry", 19, 5),
  IDLE("Idle", 24, 1),
  OFFSCREEN("Offscreen", 25, 1),
  DEFERRED("Deferred", 26, 1);

  private final String label;
  private final int mask;

  Lane(String label, int firstBit, int count) {
    this.label = label;
    this.mask = ((1 << count) - 1) << firstBit;
  }

  /** The kinds that have a lane in the set, most urgent first. */
  public static List<Lane> kindsIn(int lanes) {
    return Arrays.stream(values()).filter(kind -> (kind.mask & lanes) != 0).toList();
  }

  /** The kinds in a set, as in {@code Sync + Default}. */
  public static String labelOf(int lanes) {
    return kindsIn(lanes).stream().map(Lane::label).collect(joining(" + "));
  }

  public String label() {
    return label;
  }

  /** Every lane of this kind. */
  public int mask() {
    return mask;
  }
}
