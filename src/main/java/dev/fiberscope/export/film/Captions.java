package dev.fiberscope.export.film;

/** Where a film's words go. */
public enum Captions {
  BURNT,
  /** In a WebVTT file beside the video. */
  FILE,
  BOTH,
  NONE;

  public boolean inPicture() {
    return this == BURNT || this == BOTH;
  }

  public boolean inFile() {
    return this == FILE || this == BOTH;
  }
}
