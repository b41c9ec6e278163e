package dev.fiberscope.export.web.keyframes;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds which figure of one frame each figure of the next one was. Pairs keep their order, and a
 * wrong one only costs bytes and a moment's blending.
 */
final class Pairing {
  static final int NONE = -1;

  /** A figure that is further than this from another, in its own numbers, is not that one moved. */
  private static final int FURTHEST = 900;

  /** Between two stretches of changed figures, no more pairs than this are weighed. */
  private static final int MOST_PAIRS = 1 << 20;

  private Pairing() {}

  /**
   * For each figure {@code after}, its index {@code before}, or {@link #NONE}.
   *
   * @param moving whether figures may have changed, or must be equal
   */
  static int[] of(List<Figure> before, List<Figure> after, boolean moving) {
    int[] pairs = new int[after.size()];
    Arrays.fill(pairs, NONE);
    int[] inAfter = places(before, after);
    int[] inBefore = places(after, before);
    for (int old = 0, next = 0; old < before.size() && next < after.size(); ) {
      if (before.get(old).equals(after.get(next))) {
        pairs[next++] = old++;
      } else if (inAfter[old] < next || inBefore[next] < old) {
        int oldStart = old;
        int nextStart = next;
        while (old < before.size() && inAfter[old] < nextStart) {
          old++;
        }
        while (next < after.size() && inBefore[next] < oldStart) {
          next++;
        }
        if (moving) {
          pairNearest(
              before.subList(oldStart, old),
              after.subList(nextStart, next),
              pairs,
              oldStart,
              nextStart);
        }
      } else if (inAfter[old] - next > inBefore[next] - old) {
        // They have changed places, and the one that went further counts as new.
        old++;
      } else {
        next++;
      }
    }
    return pairs;
  }

  /** Where each figure last stands among some others. */
  private static int[] places(List<Figure> figures, List<Figure> others) {
    Map<Figure, Integer> places = HashMap.newHashMap(others.size());
    for (int at = 0; at < others.size(); at++) {
      places.put(others.get(at), at);
    }
    return figures.stream().mapToInt(figure -> places.getOrDefault(figure, NONE)).toArray();
  }

  /** The longest common subsequence of like figures, in which a nearer pair counts for more. */
  private static void pairNearest(
      List<Figure> before, List<Figure> after, int[] pairs, int oldStart, int nextStart) {
    if ((long) before.size() * after.size() > MOST_PAIRS) {
      return;
    }
    int[][] best = new int[before.size() + 1][after.size() + 1];
    for (int old = 1; old <= before.size(); old++) {
      Figure was = before.get(old - 1);
      for (int next = 1; next <= after.size(); next++) {
        Figure is = after.get(next - 1);
        int gain = was.isLike(is) ? FURTHEST - was.distance(is) : 0;
        best[old][next] =
            Math.max(
                best[old - 1][next - 1] + gain, Math.max(best[old - 1][next], best[old][next - 1]));
      }
    }
    for (int old = before.size(), next = after.size(); old > 0 && next > 0; ) {
      if (best[old][next] == best[old - 1][next]) {
        old--;
      } else if (best[old][next] == best[old][next - 1]) {
        next--;
      } else {
        pairs[nextStart + --next] = oldStart + --old;
      }
    }
  }
}
