package dev.fiberscope.export.web.keyframes;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The ways in which numbers change over a move. Whatever moves or fades together shares one, and
 * differs only in how far it goes.
 */
final class Easings {
  /**
   * How far from the truth a key frame may be on the way, in a figure's own numbers. The end is
   * exact.
   */
  private static final int TOLERANCE = 3;

  @SuppressWarnings("ArrayRecordComponent") // It is neither changed nor compared.
  private record Easing(int id, int[] offsets, int reach) {
    boolean fits(int[] other, int otherReach) {
      for (int frame = other.length - 1; frame > 0; frame--) {
        long error = Math.round((double) otherReach * offsets[frame] / reach) - other[frame];
        if (Math.abs(error) > (frame == other.length - 1 ? 0 : TOLERANCE)) {
          return false;
        }
      }
      return true;
    }
  }

  private final Map<Integer, List<Easing>> byLength = new HashMap<>();
  private final Column column = new Column();
  private int count;

  /** The offset that is furthest from 0. */
  static int reachOf(int[] offsets) {
    int reach = 0;
    for (int offset : offsets) {
      reach = Math.abs(offset) > Math.abs(reach) ? offset : reach;
    }
    return reach;
  }

  /**
   * An easing that gives these offsets, which start with 0, when it is stretched to their reach.
   */
  int idOf(int[] offsets) {
    int reach = reachOf(offsets);
    List<Easing> known = byLength.computeIfAbsent(offsets.length, _ -> new ArrayList<>());
    for (Easing easing : known) {
      if (easing.fits(offsets, reach)) {
        return easing.id;
      }
    }
    known.add(new Easing(count, offsets, reach));
    column.add(offsets.length);
    for (int frame = 1; frame < offsets.length; frame++) {
      column.addSigned(offsets[frame] - offsets[frame - 1]);
    }
    return count++;
  }

  Column column() {
    return column;
  }
}
