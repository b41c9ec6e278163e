package dev.fiberscope.export.video;

/** The size of a frame in pixels. */
public record FrameSize(int width, int height) {
  @Override
  public String toString() {
    return width + "x" + height;
  }
}
