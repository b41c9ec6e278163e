package dev.fiberscope.export.dialog;

import dev.fiberscope.export.Format;

/** What the dialog offers to make. */
enum Kind {
  VIDEO(Format.MP4),
  LOOP(Format.GIF),
  PLAYER(Format.HTML),
  SLIDES(Format.PDF),
  STILL(Format.PNG),
  DRAWING(Format.SVG),
  SEQUENCE(Format.PNG),
  CAPTIONS(Format.VTT),
  CHAPTERS(Format.TXT),
  TRACE(Format.JSON),
  /** The whole course, whatever is open. */
  SITE(Format.HTML);

  private final Format format;

  Kind(Format format) {
    this.format = format;
  }

  Format format() {
    return format;
  }

  boolean hasPictures() {
    return hasFrames() || isStill() || this == PLAYER || this == SLIDES;
  }

  boolean isStill() {
    return this == STILL || this == DRAWING;
  }

  boolean hasFrames() {
    return isVideo() || this == SEQUENCE;
  }

  boolean isVideo() {
    return this == VIDEO || this == LOOP;
  }

  /** Whether it covers a stretch of playback. */
  boolean isTimed() {
    return !isStill() && this != TRACE && this != SITE;
  }
}
