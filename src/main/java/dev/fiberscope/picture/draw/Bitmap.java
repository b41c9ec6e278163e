package dev.fiberscope.picture.draw;

import java.io.InputStream;

/** A PNG, JPEG or GIF file. Two are equal only if they are the same object. */
public final class Bitmap {
  private final byte[] file;
  private final String mediaType;

  public Bitmap(byte[] file, String mediaType) {
    this.file = file.clone();
    this.mediaType = mediaType;
  }

  public InputStream open() {
    return new java.io.ByteArrayInputStream(file);
  }

  public String mediaType() {
    return mediaType;
  }
}
