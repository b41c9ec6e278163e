package dev.fiberscope.reconciler.fiber;

import dev.fiberscope.trace.EventPriority;
import dev.fiberscope.trace.Lane;
import java.util.function.IntConsumer;

/** Sets of lanes. A set is an {@code int}, and a lower bit is more urgent. */
public final class Lanes {
  public static final int NONE = 0;
  public static final int SYNC = Lane.SYNC.mask();
  public static final int INPUT_CONTINUOUS = Lane.INPUT_CONTINUOUS.mask();
  public static final int DEFAULT = Lane.DEFAULT.mask();
  public static final int TRANSITIONS = Lane.TRANSITION.mask();
  public static final int RETRIES = Lane.RETRY.mask();
  public static final int IDLE = Lane.IDLE.mask();

  /** The work of hidden content, which waits even for idle updates. */
  public static final int OFFSCREEN = Lane.OFFSCREEN.mask();

  /** Never pending itself: it marks a render that {@code useDeferredValue} asked for. */
  public static final int DEFERRED = Lane.DEFERRED.mask();

  /** The lanes that render without yielding. */
  public static final int BLOCKING = SYNC | INPUT_CONTINUOUS | DEFAULT;

  public static final int NON_IDLE = BLOCKING | TRANSITIONS | RETRIES;

  private Lanes() {}

  public static int mostUrgent(int lanes) {
    return Integer.lowestOneBit(lanes);
  }

  public static boolean overlap(int some, int others) {
    return (some & others) != NONE;
  }

  public static boolean isSubset(int subset, int lanes) {
    return (subset & lanes) == subset;
  }

  /** The place in an array that has one slot for each lane. */
  public static int indexOf(int lane) {
    return Integer.numberOfTrailingZeros(lane);
  }

  public static void forEach(int lanes, IntConsumer action) {
    for (int left = lanes; left != NONE; left &= left - 1) {
      action.accept(mostUrgent(left));
    }
  }

  /** How long the lane may starve before it renders without yielding. */
  static double timeoutOf(int lane) {
    if (overlap(lane, SYNC | INPUT_CONTINUOUS)) {
      return 250;
    }
    return overlap(lane, DEFAULT | TRANSITIONS) ? 5_000 : Double.POSITIVE_INFINITY;
  }

  public static EventPriority toEventPriority(int lanes) {
    int lane = mostUrgent(lanes);
    if (lane == SYNC) {
      return EventPriority.DISCRETE;
    }
    if (lane == INPUT_CONTINUOUS) {
      return EventPriority.CONTINUOUS;
    }
    return overlap(lane, NON_IDLE) ? EventPriority.DEFAULT : EventPriority.IDLE;
  }
}
