package dev.fiberscope.export.film;

import dev.fiberscope.export.video.FrameSize;
import java.util.Arrays;
import java.util.Optional;

/** The sizes that have names. */
public enum Shape {
  HD("720p", 1280, 720),
  FULL_HD("1080p", 1920, 1080),
  ULTRA_HD("4k", 3840, 2160),
  SQUARE("square", 1080, 1080),
  VERTICAL("vertical", 1080, 1920);

  private final String id;
  private final int width;
  private final int height;

  Shape(String id, int width, int height) {
    this.id = id;
    this.width = width;
    this.height = height;
  }

  public static Optional<Shape> withId(String id) {
    return Arrays.stream(values()).filter(shape -> shape.id.equalsIgnoreCase(id)).findFirst();
  }

  public String id() {
    return id;
  }

  public FrameSize size() {
    return new FrameSize(width, height);
  }
}
