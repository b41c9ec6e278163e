package dev.fiberscope.ui.board;

import dev.fiberscope.story.Panel;
import dev.fiberscope.ui.draw.Align;
import dev.fiberscope.ui.draw.Box;
import dev.fiberscope.ui.draw.Ink;
import dev.fiberscope.ui.draw.Pen;
import dev.fiberscope.ui.draw.Stroke;
import dev.fiberscope.ui.draw.Target;
import dev.fiberscope.ui.draw.Type;
import dev.fiberscope.ui.panel.PanelView.Size;
import dev.fiberscope.ui.panel.PanelViews;
import dev.fiberscope.ui.panel.ShownStep;

/**
 * What every panel has around its view: a card, a title, and an outline when it is the active one.
 */
final class PanelChrome {
  private static final double TITLE = 32;
  private static final double SIDES = 12;
  private static final double BELOW = 9;
  private static final double RADIUS = 9;

  private PanelChrome() {}

  static Size around(Panel panel, Size content) {
    return new Size(content.width() + 2 * SIDES, content.height() + above(panel) + BELOW);
  }

  static Box content(Panel panel, Box card) {
    return card.dropTop(above(panel)).dropBottom(BELOW).inset(SIDES, 0);
  }

  /** The timeline's scale leaves room for the title on its own row. */
  private static double above(Panel panel) {
    return panel == Panel.TIMELINE ? BELOW : TITLE;
  }

  static void drawCard(Pen pen, Box card, boolean active) {
    pen.fill(card.inset(1, 1), RADIUS, Ink.PANEL);
    pen.outline(
        card.inset(1.25, 1.25),
        RADIUS,
        active ? Ink.FOCUS : Ink.BORDER,
        active ? Stroke.THICK : Stroke.THIN);
  }

  static void draw(Pen pen, Box card, Panel panel, boolean active, ShownStep shown) {
    drawCard(pen, card, active);
    Box line = card.takeTop(TITLE).dropTop(3).inset(SIDES, 0);
    pen.spot(line, new Target.Maximise(panel));
    Box rest =
        line.dropLeft(14 + pen.text(panel.title(shown.language()), line, Type.BOLD, Ink.TEXT));
    String hint = shown.isBlank() ? "" : PanelViews.of(panel).hint(shown);
    if (Type.SMALL.fits(hint, rest.width())) {
      pen.text(hint, rest, Type.SMALL, Ink.MUTED, Align.RIGHT);
    }
  }
}
