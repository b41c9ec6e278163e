package dev.fiberscope.layout;

/** Counts what a layout has had to do, which is what it costs. */
public final class Effort {
  int laidOut;
  int reused;

  /** The elements that were laid out afresh. */
  public int laidOut() {
    return laidOut;
  }

  /** The boxes beside those, which at most moved. */
  public int reused() {
    return reused;
  }
}
