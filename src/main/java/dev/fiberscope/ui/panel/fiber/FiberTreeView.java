package dev.fiberscope.ui.panel.fiber;

import dev.fiberscope.story.Words;
import dev.fiberscope.trace.Lane;
import dev.fiberscope.trace.ReactEvent.Pace;
import dev.fiberscope.trace.ReactEvent.RootCreated;
import dev.fiberscope.trace.state.Draft;
import dev.fiberscope.ui.draw.Box;
import dev.fiberscope.ui.draw.Pen;
import dev.fiberscope.ui.draw.Target;
import dev.fiberscope.ui.panel.PanelView;
import dev.fiberscope.ui.panel.Placeholder;
import dev.fiberscope.ui.panel.Reel;
import dev.fiberscope.ui.panel.Shot;

/** The fiber trees, with the walk of the render that is under way and the selected fiber's card. */
public final class FiberTreeView implements PanelView {
  private static final double CARD = 230;
  private static final double NARROWEST_TREE = 170;

  /** Room for the ring round a chip at the edge. */
  private static final double MARGIN = 4;

  @Override
  public boolean isUsed(Reel reel) {
    return reel.cast().has(RootCreated.class);
  }

  @Override
  public Size preferredSize(Reel reel) {
    int levels = Math.clamp(reel.cast().lineage().levels(), 3, 8);
    return new Size(450, levels * TreeLayout.LEVEL + WalkStatus.HEIGHT + MARGIN);
  }

  @Override
  public String hint(Shot shot) {
    Words words = shot.words("panels");
    return new Forest(shot.reel(), shot.after())
        .activeDraft()
        .filter(draft -> draft.stage() != Draft.Stage.COMMITTED)
        .map(
            draft ->
                words.get(
                    draft.pace() == Pace.CONCURRENT ? "fibers.hint.sliced" : "fibers.hint.blocking",
                    Lane.labelOf(draft.lanes())))
        .orElse("");
  }

  @Override
  public void draw(Pen pen, Box area, Shot shot) {
    var forest = new Forest(shot.reel(), shot.after());
    if (forest.roots().isEmpty()) {
      Placeholder.draw(pen, area, shot.words("panels").get("fibers.empty"));
      return;
    }
    Box rest = area;
    if (shot.handling().selected() instanceof Target.Fiber(int id) && forest.holds(id)) {
      boolean beside = area.width() >= CARD + NARROWEST_TREE;
      Box card = beside ? area.takeRight(Math.max(CARD, area.width() * 0.4)) : area;
      FiberCard.draw(pen, card, id, shot);
      if (!beside) {
        return;
      }
      rest = area.dropRight(card.width() + 8);
    }
    if (rest.height() >= 3 * WalkStatus.HEIGHT) {
      WalkStatus.draw(pen, rest.takeBottom(WalkStatus.HEIGHT), shot);
      rest = rest.dropBottom(WalkStatus.HEIGHT);
    }
    var picture = new TreePicture(shot, rest.inset(MARGIN, MARGIN));
    picture.draw(pen);
    Box corner = TreeNames.cornerOf(rest);
    if (picture.leavesFree(corner) && corner.width() < rest.width() / 2) {
      TreeNames.draw(pen, corner, shot);
    }
  }
}
