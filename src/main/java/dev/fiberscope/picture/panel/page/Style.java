package dev.fiberscope.picture.panel.page;

import dev.fiberscope.picture.draw.Align;
import dev.fiberscope.picture.draw.Face;
import dev.fiberscope.picture.draw.Rgba;
import dev.fiberscope.picture.draw.Type;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How an element's text looks, from its tag, its inline style and its ancestors.
 *
 * @param colour null for the page's own
 */
record Style(
    Type type,
    @Nullable Rgba colour,
    double opacity,
    Align align,
    boolean struck,
    boolean underlined) {
  static final Style PLAIN = new Style(Type.SMALL, null, 1, Align.LEFT, false, false);

  private static final Map<String, Double> HEADINGS = Map.of("h1", 20.0, "h2", 18.0, "h3", 16.0);
  private static final Pattern BOLD_TAG = Pattern.compile("b|strong|th|h[1-6]|summary|legend|dt");
  private static final Pattern CODE_TAG = Pattern.compile("code|pre|kbd|samp");
  private static final Pattern BOLD_WEIGHT = Pattern.compile("bold(er)?|[6-9]00");
  private static final double LARGEST = 28;

  Style within(String tag, InlineStyle css) {
    boolean bold =
        type.face() == Face.BOLD
            || BOLD_TAG.matcher(tag).matches()
            || BOLD_WEIGHT.matcher(css.get("font-weight")).matches();
    Face face = CODE_TAG.matcher(tag).matches() ? Face.CODE : bold ? Face.BOLD : type.face();
    double size = css.pixels("font-size").orElse(HEADINGS.getOrDefault(tag, type.size()));
    String decoration = css.get("text-decoration");
    return new Style(
        new Type(face, Math.clamp(size, Type.SMALLEST, LARGEST)),
        css.colour("color").orElse(colour),
        opacity * Math.clamp(css.number("opacity").orElse(1), 0, 1),
        switch (css.get("text-align")) {
          case "center" -> Align.CENTER;
          case "right" -> Align.RIGHT;
          case "left" -> Align.LEFT;
          default -> align;
        },
        struck || tag.equals("s") || tag.equals("del") || decoration.contains("line-through"),
        underlined || tag.equals("a") || tag.equals("u") || decoration.contains("underline"));
  }

  Style leftAligned() {
    return new Style(type, colour, opacity, Align.LEFT, struck, underlined);
  }
}
