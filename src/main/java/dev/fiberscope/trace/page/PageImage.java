package dev.fiberscope.trace.page;

import java.util.Base64;

/** A PNG, JPEG, GIF, WebP or SVG file with its natural size, which for an SVG may be 0. */
public record PageImage(String mediaType, String base64, double width, double height) {
  public static final String SVG = "image/svg+xml";

  public byte[] bytes() {
    return Base64.getDecoder().decode(base64);
  }
}
