package dev.fiberscope.ui.panel.compare;

import dev.fiberscope.story.compare.Side;
import dev.fiberscope.ui.draw.Box;
import dev.fiberscope.ui.draw.Pen;
import dev.fiberscope.ui.panel.PanelView;
import dev.fiberscope.ui.panel.PreparedRun;
import dev.fiberscope.ui.panel.ShownStep;

/** A view that is drawn once for each run while two are compared. */
public record SideBySide(PanelView view) implements PanelView {
  private static final double GAP = 12;

  @Override
  public boolean isUsed(PreparedRun prepared) {
    return view.isUsed(prepared)
        || prepared.versus().filter(versus -> view.isUsed(versus.other())).isPresent();
  }

  @Override
  public Size preferredSize(PreparedRun prepared) {
    Size one = view.preferredSize(prepared);
    return prepared.versus().isEmpty()
        ? one
        : new Size(2 * one.width() + GAP, one.height() + SideLabel.HEIGHT);
  }

  @Override
  public String hint(ShownStep shown) {
    return shown.prepared().versus().isEmpty() ? view.hint(shown) : "";
  }

  @Override
  public void draw(Pen pen, Box area, ShownStep shown) {
    PreparedRun.Versus versus = shown.prepared().versus().orElse(null);
    if (versus == null) {
      view.draw(pen, area, shown);
      return;
    }
    boolean across = area.width() >= area.height();
    double half = ((across ? area.width() : area.height()) - GAP) / 2;
    drawSide(
        pen, across ? area.takeLeft(half) : area.takeTop(half), versus.comparison().first(), shown);
    drawSide(
        pen.inert(),
        across ? area.takeRight(half) : area.takeBottom(half),
        versus.comparison().second(),
        shown.of(versus.other()));
  }

  private void drawSide(Pen pen, Box area, Side side, ShownStep shown) {
    SideLabel.draw(pen, area.takeTop(SideLabel.HEIGHT - 2), side, shown.language());
    view.draw(pen, area.dropTop(SideLabel.HEIGHT + 2), shown);
  }
}
