package dev.fiberscope.picture.panel.page;

import dev.fiberscope.picture.draw.Rgba;
import dev.fiberscope.trace.PageNode;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The declarations of a {@code style} attribute. What cannot be read is ignored, as in CSS. */
record InlineStyle(Map<String, String> declarations) {

  private static final Pattern NUMBER =
      Pattern.compile("(\\d{0,6}\\.?\\d{1,20})(px|r?em|%|)(\\s.*)?");
  private static final Pattern WORD = Pattern.compile("[#\\w]++(\\([^)]*+\\))?");
  private static final double EM = 16;

  static InlineStyle of(PageNode.Element element) {
    return new InlineStyle(element.style());
  }

  String get(String property) {
    return declarations.getOrDefault(property, "").toLowerCase(Locale.ROOT);
  }

  OptionalDouble number(String property) {
    return measure(property, "", 1);
  }

  OptionalDouble pixels(String property) {
    return get(property).contains("em")
        ? measure(property, "r?em", EM)
        : measure(property, "px", 1);
  }

  /** A length that may be a share of {@code whole}. */
  OptionalDouble length(String property, double whole) {
    return get(property).endsWith("%") ? measure(property, "%", whole / 100) : pixels(property);
  }

  /** The colour in a property, which may be a shorthand such as {@code 1px solid red}. */
  Optional<Rgba> colour(String property) {
    return WORD.matcher(get(property))
        .results()
        .flatMap(word -> Rgba.parse(word.group()).stream())
        .findFirst();
  }

  Optional<Rgba> background() {
    return colour("background-color").or(() -> colour("background"));
  }

  private OptionalDouble measure(String property, String unit, double factor) {
    Matcher number = NUMBER.matcher(get(property));
    return number.matches() && number.group(2).matches(unit)
        ? OptionalDouble.of(Double.parseDouble(number.group(1)) * factor)
        : OptionalDouble.empty();
  }
}
