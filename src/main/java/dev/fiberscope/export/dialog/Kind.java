package dev.fiberscope.export.dialog;

import dev.fiberscope.export.Format;

/** What the dialog offers to make. */
enum Kind {
  VIDEO(Format.MP4),
  LOOP(Format.GIF),
  STILL(Format.PNG),
  SEQUENCE(Format.PNG),
  CAPTIONS(Format.VTT),
  CHAPTERS(Format.TXT),
  TRACE(Format.JSON);

  private final Format format;

  Kind(Format format) {
    this.format = format;
  }

  Format format() {
    return format;
  }

  boolean hasPictures() {
    return hasFrames() || this == STILL;
  }

  boolean hasFrames() {
    return isVideo() || this == SEQUENCE;
  }

  boolean isVideo() {
    return this == VIDEO || this == LOOP;
  }

  /** Whether it covers a stretch of playback. */
  boolean isTimed() {
    return this != STILL && this != TRACE;
  }
}
