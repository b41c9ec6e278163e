package dev.fiberscope.host.dom;

import dev.fiberscope.host.NotSimulated;
import dev.fiberscope.trace.page.PaintedPage;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Answers a media query for the simulated window: a light desktop screen with a mouse. */
public final class MediaQuery {

  private static final int EM = 16;
  private static final Pattern SIZE =
      Pattern.compile("\\((min-|max-)?(width|height)(:|[<>]=?|=)(\\d*\\.?\\d+)(px|r?em)?\\)");
  private static final Pattern RANGE =
      Pattern.compile("\\(([\\d.]+[a-z]*)([<>])(=?)(width|height)(.*)\\)");
  private static final Pattern FEATURE = Pattern.compile("\\(([\\w-]+)(?::([\\w-]+))?\\)");
  private static final Map<String, String> FEATURES =
      Map.of(
          "prefers-color-scheme",
          "light",
          "prefers-reduced-motion",
          "no-preference",
          "prefers-contrast",
          "no-preference",
          "forced-colors",
          "none",
          "orientation",
          "landscape",
          "hover",
          "hover",
          "any-hover",
          "hover",
          "pointer",
          "fine",
          "any-pointer",
          "fine",
          "display-mode",
          "browser");

  private MediaQuery() {}

  public static boolean matches(String queries) {
    return Stream.of(queries.toLowerCase(Locale.ROOT).split(",", -1))
        .map(String::strip)
        .anyMatch(
            query ->
                query.startsWith("not ")
                    != Stream.of(query.replaceFirst("^(not|only) ", "").split("\\bor\\b", -1))
                        .anyMatch(
                            either ->
                                Stream.of(either.split("\\band\\b", -1))
                                    .allMatch(MediaQuery::holds)));
  }

  private static boolean holds(String spaced) {
    String condition = spaced.replaceAll("\\s", "");
    Matcher range = RANGE.matcher(condition);
    if (range.matches()) {
      String turned = (range.group(2).equals("<") ? ">" : "<") + range.group(3);
      return holds("(" + range.group(4) + turned + range.group(1) + ")")
          && (range.group(5).isEmpty() || holds("(" + range.group(4) + range.group(5) + ")"));
    }
    Matcher size = SIZE.matcher(condition);
    if (size.matches()) {
      double bound = Double.parseDouble(size.group(4)) * (condition.endsWith("em)") ? EM : 1);
      int order =
          Double.compare(
              size.group(2).equals("width") ? PaintedPage.WIDTH : PaintedPage.HEIGHT, bound);
      String relation =
          size.group(1) == null
              ? size.group(3).replace(':', '=')
              : size.group(1).equals("min-") ? ">=" : "<=";
      return relation.contains(order < 0 ? "<" : order > 0 ? ">" : "=");
    }
    Matcher feature = FEATURE.matcher(condition);
    String value = feature.matches() ? FEATURES.get(feature.group(1)) : null;
    if (value != null) {
      return feature.group(2) == null ? !value.startsWith("no") : value.equals(feature.group(2));
    }
    if (!condition.matches("all|screen|print|")) {
      throw new NotSimulated("the media query " + spaced.strip());
    }
    return !condition.equals("print");
  }
}
