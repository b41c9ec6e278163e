package dev.fiberscope.export.video;

import java.io.IOException;

/** ffmpeg ended without a finished video. The message is the last that it said, if anything. */
public final class EncoderFailure extends IOException {
  private static final long serialVersionUID = 1;

  private final int status;

  EncoderFailure(int status, String lastWords) {
    super(lastWords);
    this.status = status;
  }

  public int status() {
    return status;
  }
}
