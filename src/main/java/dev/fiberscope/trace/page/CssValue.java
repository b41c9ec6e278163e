package dev.fiberscope.trace.page;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** The value of a CSS property, or a part of one. */
public sealed interface CssValue {
  /** The longest length that Chromium's layout holds. */
  double LONGEST = 33_554_400;

  /** A keyword or a mark of punctuation. */
  record Word(String text) implements CssValue {
    /** Stands for a property that is not set. */
    public static final Word NONE = new Word("");
  }

  record Quoted(String text) implements CssValue {}

  /** A number, whose unit may be empty or {@code %}. */
  record Amount(double number, String unit) implements CssValue {}

  record Colour(int rgb, double alpha) implements CssValue {}

  /** A function, or plain brackets if it has no name. Commas are among its arguments. */
  record Call(String name, List<CssValue> arguments) implements CssValue {}

  /** Several values in a row. */
  record Series(List<CssValue> values) implements CssValue {}

  static CssValue of(List<CssValue> values) {
    return values.size() == 1 ? values.getFirst() : new Series(List.copyOf(values));
  }

  static CssValue pixels(double length) {
    return new Amount(length, "px");
  }

  /** The runs of values between a mark such as a comma. There is always one. */
  static List<List<CssValue>> split(List<CssValue> values, String mark) {
    List<List<CssValue>> runs = new ArrayList<>(List.of(new ArrayList<>()));
    for (CssValue value : values) {
      if (value.word().equals(mark)) {
        runs.add(new ArrayList<>());
      } else {
        runs.getLast().add(value);
      }
    }
    return runs;
  }

  default List<CssValue> items() {
    return this instanceof Series(var values) ? values : List.of(this);
  }

  /** The keyword that it is, or an empty string. */
  default String word() {
    return this instanceof Word(String text) ? text : "";
  }

  /** In pixels, to the 64th as in Chromium, or NaN if it is no length. */
  default double length(double whole) {
    return this instanceof Word
            || (this instanceof Amount(double number, String unit) && unit.isEmpty() && number != 0)
        ? Double.NaN
        : Math.floor(Math.clamp(resolve(whole), -LONGEST, LONGEST) * 64 + 1e-6) / 64;
  }

  /** Works out a number or a sum, with percentages as shares of {@code whole}. */
  default double resolve(double whole) {
    return switch (this) {
      case Amount(double number, String unit) -> unit.equals("%") ? whole * number / 100 : number;
      case Word(String text) when text.equals("infinity") -> LONGEST;
      case Call(String name, List<CssValue> arguments) -> {
        double[] parts =
            split(arguments, ",").stream().mapToDouble(terms -> sum(terms, whole)).toArray();
        yield switch (name) {
          case "", "calc" -> parts[0];
          case "min" -> Arrays.stream(parts).min().orElseThrow();
          case "max" -> Arrays.stream(parts).max().orElseThrow();
          case "clamp" ->
              parts.length == 3 ? Math.max(parts[0], Math.min(parts[1], parts[2])) : Double.NaN;
          default -> Double.NaN;
        };
      }
      default -> Double.NaN;
    };
  }

  /** As {@code getComputedStyle} writes it. */
  default String css() {
    return switch (this) {
      case Word(String text) -> text;
      case Quoted(String text) -> '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
      case Amount(double number, String unit) -> digits(number) + unit;
      case Colour(int rgb, double alpha) -> {
        String channels = (rgb >> 16) + ", " + (rgb >> 8 & 0xff) + ", " + (rgb & 0xff);
        yield alpha == 1
            ? "rgb(" + channels + ")"
            : "rgba(" + channels + ", " + digits(alpha) + ")";
      }
      case Call(String name, List<CssValue> arguments) ->
          name + "(" + new Series(arguments).css() + ")";
      case Series(List<CssValue> values) ->
          values.stream().map(CssValue::css).collect(Collectors.joining(" ")).replace(" ,", ",");
    };
  }

  private static String digits(double number) {
    return BigDecimal.valueOf(Double.isFinite(number) ? number : 0)
        .round(new MathContext(6))
        .stripTrailingZeros()
        .toPlainString();
  }

  private static double sum(List<CssValue> terms, double whole) {
    double total = 0;
    double product = terms.size() % 2 == 1 ? terms.getFirst().resolve(whole) : Double.NaN;
    for (int at = 1; at + 1 < terms.size(); at += 2) {
      String operator = terms.get(at).word();
      double next = terms.get(at + 1).resolve(whole);
      total += operator.equals("+") || operator.equals("-") ? product : 0;
      product =
          switch (operator) {
            case "+" -> next;
            case "-" -> -next;
            case "*" -> product * next;
            case "/" -> product / next;
            default -> Double.NaN;
          };
    }
    return total + product;
  }
}
