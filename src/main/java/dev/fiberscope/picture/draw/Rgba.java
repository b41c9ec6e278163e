package dev.fiberscope.picture.draw;

import java.util.HexFormat;
import java.util.Locale;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A colour in sRGB: {@code 0xRRGGBB}, and an opacity from 0 to 1. */
public record Rgba(int rgb, double alpha) {
  private static final ResourceBundle NAMES =
      ResourceBundle.getBundle("dev.fiberscope.picture.draw.colour-names");
  private static final Pattern HEX =
      Pattern.compile("#(\\p{XDigit}{3,4}|\\p{XDigit}{6}|\\p{XDigit}{8})");
  private static final String NUMBER = "\\s*(-?\\d*\\.?\\d+%?)(?:deg)?\\s*";
  private static final Pattern FUNCTION =
      Pattern.compile("(rgb|hsl)a?\\(N,?N,?N(?:[,/]N)?\\)".replace("N", NUMBER));

  /** A colour as CSS writes it: a name, hex digits, {@code rgb()} or {@code hsl()}. */
  public static Optional<Rgba> parse(String css) {
    String text = css.strip().toLowerCase(Locale.ROOT);
    Matcher hex = HEX.matcher(NAMES.containsKey(text) ? NAMES.getString(text) : text);
    if (hex.matches()) {
      String digits =
          hex.group(1).length() <= 4 ? hex.group(1).replaceAll("\\w", "$0$0") : hex.group(1);
      return Optional.of(
          new Rgba(
              HexFormat.fromHexDigits(digits, 0, 6),
              HexFormat.fromHexDigits(digits + "ff", 6, 8) / 255.0));
    }
    Matcher call = FUNCTION.matcher(text);
    if (!call.matches()) {
      return Optional.empty();
    }
    int rgb = 0;
    for (int channel = 0; channel < 3; channel++) {
      double value =
          call.group(1).equals("rgb")
              ? share(call.group(2 + channel), 255)
              : fromHsl(call, channel);
      rgb = rgb << 8 | (int) Math.round(255 * value);
    }
    return Optional.of(new Rgba(rgb, call.group(5) == null ? 1 : share(call.group(5), 1)));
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

  private static double fromHsl(Matcher call, int channel) {
    double hue = Double.parseDouble(call.group(2).replace("%", ""));
    double lightness = share(call.group(4), 100);
    double reach = share(call.group(3), 100) * Math.min(lightness, 1 - lightness);
    double sector = ((hue / 30 - 4 * channel) % 12 + 12) % 12;
    return lightness - reach * Math.clamp(Math.min(sector - 3, 9 - sector), -1, 1);
  }

  private static double share(String number, double whole) {
    return Math.clamp(
        Double.parseDouble(number.replace("%", "")) / (number.endsWith("%") ? 100 : whole), 0, 1);
  }
}
