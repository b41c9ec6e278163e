package dev.fiberscope.export.video;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** The pixels of the current frame, and the blocks in which it differs from the one before. */
public final class Raster {
  /** The side of a block, which is that of an H.264 macroblock. */
  static final int BLOCK = 16;

  private final FrameSize size;
  private final int columns;
  private final int[] pixels;
  private final int[] row;
  private final BitSet changed = new BitSet();

  public Raster(FrameSize size) {
    this.size = size;
    columns = Math.ceilDiv(size.width(), BLOCK);
    pixels = new int[size.width() * size.height()];
    row = new int[size.width()];
  }

  /** Moves on to the next frame. The first must be covered whole. */
  public void advance(List<Patch> patches) {
    changed.clear();
    patches.forEach(this::apply);
  }

  FrameSize size() {
    return size;
  }

  int[] pixels() {
    return pixels;
  }

  /** The changed blocks, numbered row by row. */
  BitSet changed() {
    return changed;
  }

  int left(int block) {
    return block % columns * BLOCK;
  }

  int top(int block) {
    return block / columns * BLOCK;
  }

  int right(int block) {
    return Math.min(left(block) + BLOCK, size.width());
  }

  int bottom(int block) {
    return Math.min(top(block) + BLOCK, size.height());
  }

  private void apply(Patch patch) {
    int width = patch.width();
    for (int line = 0; line < patch.height(); line++) {
      patch.pixels().get(line * width, row, 0, width);
      int y = patch.y() + line;
      int start = y * size.width() + patch.x();
      for (int at = 0; at < width; ) {
        int same = Arrays.mismatch(row, at, width, pixels, start + at, start + width);
        if (same < 0) {
          break;
        }
        int column = (patch.x() + at + same) / BLOCK;
        changed.set(y / BLOCK * columns + column);
        at = (column + 1) * BLOCK - patch.x();
      }
      System.arraycopy(row, 0, pixels, start, width);
    }
  }
}
