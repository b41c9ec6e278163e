package dev.fiberscope.trace;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** Virtual times as text. */
public final class Millis {
  private Millis() {}

  /** As JavaScript's {@code toFixed(3)}: {@code 16.667}, {@code 5.000}. */
  public static String fixed(double millis) {
    return rounded(millis).toPlainString();
  }

  /** To three places at most: {@code 16.667}, {@code 5}. */
  public static String brief(double millis) {
    return Double.isFinite(millis) ? rounded(millis).stripTrailingZeros().toPlainString() : "∞";
  }

  private static BigDecimal rounded(double millis) {
    return new BigDecimal(millis).setScale(3, RoundingMode.HALF_UP);
  }
}
