package dev.fiberscope.export.video;

/** A frame as planar 4:2:0 YUV, in the limited range of BT.709, which is what players assume. */
final class Yuv {
  private static final double RED = 0.2126;
  private static final double BLUE = 0.0722;
  private static final double GREEN = 1 - RED - BLUE;

  /** Weights are fixed-point numbers with this many bits after the point. */
  private static final int POINT = 16;

  private static final double LUMA_SCALE = 219.0 / 255 * (1 << POINT);
  private static final double CHROMA_SCALE = 112.0 / 255 * (1 << POINT);
  private static final int Y_RED = (int) Math.round(RED * LUMA_SCALE);
  private static final int Y_GREEN = (int) Math.round(GREEN * LUMA_SCALE);
  private static final int Y_BLUE = (int) Math.round(BLUE * LUMA_SCALE);
  private static final int U_RED = (int) Math.round(RED / (1 - BLUE) * CHROMA_SCALE);
  private static final int U_GREEN = (int) Math.round(GREEN / (1 - BLUE) * CHROMA_SCALE);
  private static final int V_GREEN = (int) Math.round(GREEN / (1 - RED) * CHROMA_SCALE);
  private static final int V_BLUE = (int) Math.round(BLUE / (1 - RED) * CHROMA_SCALE);

  private final int width;
  private final int zero;
  private final byte[][] planes;

  /** A frame of even size, whose bytes count from {@code zero}. */
  Yuv(FrameSize size, int zero) {
    this.width = size.width();
    this.zero = zero;
    int area = size.width() * size.height();
    planes = new byte[][] {new byte[area], new byte[area / 4], new byte[area / 4]};
  }

  byte[][] planes() {
    return planes;
  }

  /** Converts the blocks that have changed. */
  void update(Raster frame) {
    frame.changed().stream().forEach(block -> convert(frame, block));
  }

  private void convert(Raster frame, int block) {
    int[] pixels = frame.pixels();
    int left = frame.left(block);
    int right = frame.right(block);
    for (int y = frame.top(block); y < frame.bottom(block); y += 2) {
      for (int x = left; x < right; x += 2) {
        int at = y * width + x;
        long sums =
            convertLuma(pixels, at)
                + convertLuma(pixels, at + 1)
                + convertLuma(pixels, at + width)
                + convertLuma(pixels, at + width + 1);
        int red = (int) (sums >> 32);
        int green = (int) (sums >> 16) & 0xffff;
        int blue = (int) sums & 0xffff;
        int chroma = y / 2 * (width / 2) + x / 2;
        planes[1][chroma] = level(128, (U_RED * (blue - red) + U_GREEN * (blue - green)) / 4);
        planes[2][chroma] = level(128, (V_GREEN * (red - green) + V_BLUE * (red - blue)) / 4);
      }
    }
  }

  /** Returns the pixel's channels 16 bits apart, so that four pixels add up in one sum. */
  private long convertLuma(int[] pixels, int at) {
    int red = (pixels[at] >> 16) & 0xff;
    int green = (pixels[at] >> 8) & 0xff;
    int blue = pixels[at] & 0xff;
    planes[0][at] = level(16, Y_RED * red + Y_GREEN * green + Y_BLUE * blue);
    return (long) red << 32 | (long) green << 16 | blue;
  }

  private byte level(int base, int fixedPoint) {
    return (byte) (zero + base + ((fixedPoint + (1 << (POINT - 1))) >> POINT));
  }
}
