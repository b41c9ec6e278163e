package dev.fiberscope.picture.draw;

import java.util.HexFormat;
import java.util.Optional;

/** A colour in sRGB: {@code 0xRRGGBB}, and an opacity from 0 to 1. */
public record Rgba(int rgb, double alpha) {
  /** A colour that is written as {@code #rrggbb}. */
  public static Optional<Rgba> parse(String hex) {
    return hex.matches("#\\p{XDigit}{6}")
        ? Optional.of(new Rgba(HexFormat.fromHexDigits(hex, 1, 7), 1))
        : Optional.empty();
  }

  public int red() {
    return rgb >> 16;
  }

  public int green() {
    return rgb >> 8 & 0xff;
  }

  public int blue() {
    return rgb & 0xff;
  }

  public Rgba faded(double factor) {
    return new Rgba(rgb, Math.min(1, alpha * factor));
  }
}
