package dev.fiberscope.trace;

import java.util.function.IntPredicate;

/** Binary search over indexes. */
public final class Bisection {
  private Bisection() {}

  /** The first index at which a test holds, or {@code size}. It must hold at all later ones too. */
  public static int first(int size, IntPredicate test) {
    return between(0, size, test);
  }

  /** The same from an index on. It looks close by first, which is quick if the answer is near. */
  public static int firstFrom(int from, int size, IntPredicate test) {
    int low = from;
    int reach = 1;
    while (reach <= size - low && !test.test(low + reach - 1)) {
      low += reach;
      reach *= 2;
    }
    return between(low, low + Math.min(reach - 1, size - low), test);
  }

  private static int between(int from, int to, IntPredicate test) {
    int low = from;
    int high = to;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (test.test(middle)) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }
}
