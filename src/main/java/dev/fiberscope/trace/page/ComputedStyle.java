package dev.fiberscope.trace.page;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An element's longhand properties, less those that have their initial value. Lengths are in pixels
 * or per cent.
 */
public record ComputedStyle(Map<String, CssValue> values) {
  public static final ComputedStyle INITIAL = new ComputedStyle(Map.of());
  public static final double FONT_SIZE = 16;

  public CssValue get(String property) {
    return values.getOrDefault(property, CssValue.Word.NONE);
  }

  /** The keyword, or an empty string. */
  public String word(String property) {
    return get(property).word();
  }

  public boolean is(String property, String keyword) {
    return word(property).equals(keyword);
  }

  /** NaN for a keyword such as {@code auto}, and for a share of a whole that is itself NaN. */
  public double length(String property, double whole) {
    return get(property).length(whole);
  }

  public double length(String property, double whole, double fallback) {
    double length = length(property, whole);
    return Double.isNaN(length) ? fallback : length;
  }

  public double number(String property, double fallback) {
    return get(property) instanceof CssValue.Amount amount ? amount.resolve(1) : fallback;
  }

  public CssValue.@Nullable Colour colour(String property) {
    return get(property) instanceof CssValue.Colour colour ? colour : null;
  }

  public double fontSize() {
    return number("font-size", FONT_SIZE);
  }

  public ComputedStyle with(Map<String, CssValue> changes) {
    Map<String, CssValue> changed = new HashMap<>(values);
    changed.putAll(changes);
    return new ComputedStyle(changed);
  }
}
