package dev.fiberscope.export.video;

import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * The colours of one GIF frame. They are picked from the frame's own, worst error first, so flat
 * areas are exact and the soft edges of text share a few shades. Nothing is dithered.
 */
final class Palette {
  /** The index of a pixel that stays as it was. */
  static final int UNCHANGED = 0;

  private static final int LARGEST = 256;

  /** A colour gets no entry while its pixels times their squared error stay under this. */
  private static final long TOLERANCE = 1500;

  /** This many pixels make an area, whose colour is exact however near another it is. */
  private static final int AREA = 1500;

  private final int[] entries = new int[LARGEST];
  private final Map<Integer, Integer> indexes = new HashMap<>();
  private int size = 1;

  /** {@code counts} has the number of pixels of each colour. */
  Palette(Map<Integer, Integer> counts) {
    int[] colours = counts.keySet().stream().mapToInt(Integer::intValue).sorted().toArray();
    int[] weights = Arrays.stream(colours).map(colour -> counts.getOrDefault(colour, 0)).toArray();
    int[] errors = new int[colours.length];
    int[] nearest = new int[colours.length];
    Arrays.fill(errors, Integer.MAX_VALUE);
    for (int next; size < LARGEST && (next = worst(weights, errors)) >= 0; size++) {
      entries[size] = colours[next];
      for (int colour = 0; colour < colours.length; colour++) {
        int error = distance(colours[colour], colours[next]);
        if (error < errors[colour]) {
          errors[colour] = error;
          nearest[colour] = size;
        }
      }
    }
    for (int colour = 0; colour < colours.length; colour++) {
      indexes.put(colours[colour], nearest[colour]);
    }
  }

  int indexOf(int colour) {
    return indexes.getOrDefault(colour, UNCHANGED);
  }

  IndexColorModel model() {
    return new IndexColorModel(
        8, Math.max(2, size), entries, 0, false, UNCHANGED, DataBuffer.TYPE_BYTE);
  }

  private static int worst(int[] weights, int[] errors) {
    int worst = -1;
    long greatest = TOLERANCE;
    for (int colour = 0; colour < weights.length; colour++) {
      long harm = (long) weights[colour] * errors[colour];
      if (harm > 0 && weights[colour] >= AREA) {
        harm += TOLERANCE;
      }
      if (harm > greatest) {
        worst = colour;
        greatest = harm;
      }
    }
    return worst;
  }

  private static int distance(int one, int other) {
    int sum = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      int difference = ((one >> shift) & 0xff) - ((other >> shift) & 0xff);
      sum += difference * difference;
    }
    return sum;
  }
}
