package dev.fiberscope.trace;

import java.util.function.IntPredicate;

/** Binary search over indexes. */
public final class Bisection {
  private Bisection() {}

  /** The first index at which a test holds, or {@code size}. It must hold at all later ones too. */
  public static int first(int size, IntPredicate test) {
    int low = 0;
    int high = size;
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
