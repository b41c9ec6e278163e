package dev.fiberscope.layout;

import dev.fiberscope.trace.page.PageImage;
import dev.fiberscope.trace.page.PageNode;
import java.util.List;
import java.util.Set;

/**
 * The natural size of what a browser draws by itself: pictures, fields, ticks and meters.
 *
 * @param ratio NaN if it may be stretched either way
 * @param baseline NaN if it stands on the line with its margin
 */
record Replaced(double width, double height, double ratio, double baseline) {
  static final Set<String> TAGS =
      Set.of(
          "img",
          "svg",
          "canvas",
          "video",
          "audio",
          "iframe",
          "input",
          "select",
          "textarea",
          "progress",
          "meter");

  /** The icon of a picture that did not load, and the arrow of a list. */
  private static final double ICON = 16;

  static Replaced of(LayoutBox box) {
    PageNode.Element element = box.element;
    Lettering font = box.lettering();
    double line = font.lineHeight();
    return switch (element.tag()) {
      case "input" ->
          switch (element.attribute("type")) {
            case "checkbox", "radio" -> new Replaced(13, 13, Double.NaN, 13);
            case "range" -> new Replaced(129, 16, Double.NaN, 16);
            case "color" -> new Replaced(44, 23, Double.NaN, 20);
            case "button", "submit", "reset" -> field(font.width(element.attribute("value")), font);
            default ->
                field(
                    Math.ceil(font.size() * (0.6 * Math.max(1, element.number("size", 20)) + 0.65)),
                    font);
          };
      case "select" -> {
        double widest =
            element.attribute("options").lines().mapToDouble(font::width).max().orElse(0);
        double rows = element.number("size", 1);
        yield new Replaced(
            Math.ceil(widest) + ICON + 4,
            Math.max(1, rows) * (line + 2),
            Double.NaN,
            rows > 1 ? Double.NaN : font.above() + 1);
      }
      case "textarea" ->
          new Replaced(
              Math.ceil(font.size() * 0.6 * Math.max(1, element.number("cols", 20))) + ICON,
              Math.max(1, element.number("rows", 2)) * line,
              Double.NaN,
              Double.NaN);
      case "progress", "meter" ->
          picture(font.size() * (element.tag().equals("meter") ? 5 : 10), font.size(), false);
      case "img", "svg" -> {
        PageImage image = element.image();
        if (image != null) {
          yield image.width() > 0
              ? picture(image.width(), image.height(), true)
              : picture(300, 150, false);
        }
        /* A picture that is not to be had is taken for square, unless only its words give it a size. */
        boolean sized =
            !Double.isNaN(Sizes.or(box.style.length("width", 1), box.style.length("height", 1)));
        String words = element.attribute("alt");
        yield sized
            ? picture(ICON, ICON, true)
            : words.isEmpty() ? picture(0, 0, false) : field(ICON + font.width(words), font);
      }
      default ->
          picture(300, element.tag().equals("audio") ? 54 : 150, !element.tag().equals("iframe"));
    };
  }

  Content content() {
    return Content.of(List.of(), height, baseline, baseline);
  }

  private static Replaced field(double width, Lettering font) {
    return new Replaced(width, font.lineHeight(), Double.NaN, font.above());
  }

  private static Replaced picture(double width, double height, boolean keepsShape) {
    return new Replaced(
        width, height, keepsShape && height > 0 ? width / height : Double.NaN, Double.NaN);
  }
}
