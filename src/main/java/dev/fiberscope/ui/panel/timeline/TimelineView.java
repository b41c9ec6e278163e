package dev.fiberscope.ui.panel.timeline;

import dev.fiberscope.story.Words;
import dev.fiberscope.ui.draw.Box;
import dev.fiberscope.ui.draw.Ink;
import dev.fiberscope.ui.draw.Pen;
import dev.fiberscope.ui.draw.Type;
import dev.fiberscope.ui.panel.PanelView;
import dev.fiberscope.ui.panel.Reel;
import dev.fiberscope.ui.panel.Shot;
import java.util.Arrays;
import java.util.List;
import javafx.geometry.Point2D;

/** The whole run along its time axis, with the playhead. */
public final class TimelineView implements PanelView {
  private static final double LABELS = 84;
  private static final double ROW = 27;
  private static final double TALLEST_ROW = 44;

  @Override
  public boolean isUsed(Reel reel) {
    return reel.trace().duration() > 0;
  }

  @Override
  public Size preferredSize(Reel reel) {
    return new Size(700, Ruler.HEIGHT + Math.max(1, rows(reel).size()) * ROW);
  }

  @Override
  public void draw(Pen pen, Box area, Shot shot) {
    Words words = shot.words("board");
    Box plot = area.dropLeft(LABELS);
    Ruler ruler = Ruler.of(shot, plot);
    pen.spot(plot, ruler.window());
    ruler.draw(pen, words);
    List<TimelineRow> rows = rows(shot.reel());
    double pitch = Math.min(TALLEST_ROW, (area.height() - Ruler.HEIGHT) / Math.max(1, rows.size()));
    Box line = area.dropTop(Ruler.HEIGHT).takeTop(pitch);
    for (TimelineRow row : rows) {
      Box band = line.dropTop(Math.min(7, pitch / 4));
      pen.text(
          words.get("timeline." + row.name()), band.takeLeft(LABELS - 8), Type.SMALL, Ink.MUTED);
      row.draw(new Bars(pen, band.dropLeft(LABELS), ruler, shot));
      line = line.moved(0, pitch);
    }
    if (ruler.shows(shot.time())) {
      double x = ruler.x(shot.time());
      double top = area.y() + Ruler.HEIGHT - 3;
      pen.fill(new Box(x - 1, top, 2, area.bottom() - top), 0, Ink.FOCUS);
      pen.polygon(
          List.of(new Point2D(x - 6, top), new Point2D(x + 6, top), new Point2D(x, top + 8)),
          Ink.FOCUS);
    }
  }

  private static List<TimelineRow> rows(Reel reel) {
    return Arrays.stream(TimelineRow.values()).filter(row -> row.isUsed(reel)).toList();
  }
}
