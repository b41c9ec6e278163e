package dev.fiberscope.picture.draw;

/** All that composing a picture needs from a graphics toolkit. It is found as a service. */
public interface TextMeasure {
  /** A character's width, as a share of the type's size. */
  double advance(Face face, int character);
}
