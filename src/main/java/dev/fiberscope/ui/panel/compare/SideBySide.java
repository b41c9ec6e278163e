package dev.fiberscope.ui.panel.compare;

import dev.fiberscope.story.compare.Side;
import dev.fiberscope.ui.draw.Box;
import dev.fiberscope.ui.draw.Pen;
import dev.fiberscope.ui.panel.PanelView;
import dev.fiberscope.ui.panel.Reel;
import dev.fiberscope.ui.panel.Shot;

/** A view that is drawn once for each run while two are compared. */
public record SideBySide(PanelView view) implements PanelView {
  private static final double GAP = 12;

  @Override
  public boolean isUsed(Reel reel) {
    return view.isUsed(reel)
        || reel.versus().filter(versus -> view.isUsed(versus.other())).isPresent();
  }

  @Override
  public Size preferredSize(Reel reel) {
    Size one = view.preferredSize(reel);
    return reel.versus().isEmpty()
        ? one
        : new Size(2 * one.width() + GAP, one.height() + SideLabel.HEIGHT);
  }

  @Override
  public String hint(Shot shot) {
    return shot.reel().versus().isEmpty() ? view.hint(shot) : "";
  }

  @Override
  public void draw(Pen pen, Box area, Shot shot) {
    Reel.Versus versus = shot.reel().versus().orElse(null);
    if (versus == null) {
      view.draw(pen, area, shot);
      return;
    }
    boolean across = area.width() >= area.height();
    double half = ((across ? area.width() : area.height()) - GAP) / 2;
    drawSide(
        pen, across ? area.takeLeft(half) : area.takeTop(half), versus.comparison().first(), shot);
    drawSide(
        pen.inert(),
        across ? area.takeRight(half) : area.takeBottom(half),
        versus.comparison().second(),
        shot.of(versus.other()));
  }

  private void drawSide(Pen pen, Box area, Side side, Shot shot) {
    SideLabel.draw(pen, area.takeTop(SideLabel.HEIGHT - 2), side, shot.language());
    view.draw(pen, area.dropTop(SideLabel.HEIGHT + 2), shot);
  }
}
