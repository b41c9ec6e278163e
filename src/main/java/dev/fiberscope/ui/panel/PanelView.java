package dev.fiberscope.ui.panel;

import dev.fiberscope.ui.draw.Box;
import dev.fiberscope.ui.draw.Pen;

/** Draws one panel. It keeps no state, and nothing that it draws may leave its area. */
public interface PanelView {
  /** A size in the pen's units. */
  record Size(double width, double height) {}

  /** Whether the run gives this panel anything to show. */
  boolean isUsed(PreparedRun prepared);

  /** The area in which it is comfortable. It must cope with less, and is magnified in much more. */
  Size preferredSize(PreparedRun prepared);

  /** A few words beside the title. */
  default String hint(ShownStep shown) {
    return "";
  }

  void draw(Pen pen, Box area, ShownStep shown);
}
