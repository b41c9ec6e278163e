package dev.fiberscope.layout;

import dev.fiberscope.trace.page.ComputedStyle;
import dev.fiberscope.trace.page.CssValue;
import java.util.List;

/**
 * What surrounds a box's content. An {@code auto} margin is 0 here.
 *
 * @param whole the width that percentages are shares of
 * @param inset the border and the padding together
 */
record Frame(double whole, Edges margin, Edges border, Edges padding, Edges inset) {
  private static final List<String> MARGINS = Edges.properties("margin-*");
  private static final List<String> BORDERS = Edges.properties("border-*-width");
  private static final List<String> PADDINGS = Edges.properties("padding-*");

  static Frame of(ComputedStyle style, double whole) {
    Edges border = Edges.of(style, BORDERS, 0, 0);
    Edges padding = Edges.of(style, PADDINGS, whole, 0);
    return new Frame(
        whole,
        Edges.of(style, MARGINS, whole, -CssValue.LONGEST),
        border,
        padding,
        border.plus(padding));
  }
}
