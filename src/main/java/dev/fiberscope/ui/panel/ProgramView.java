package dev.fiberscope.ui.panel;

import dev.fiberscope.story.Panel;
import dev.fiberscope.trace.Place;
import dev.fiberscope.trace.state.Snapshot;
import dev.fiberscope.trace.state.StackState;
import dev.fiberscope.ui.draw.Align;
import dev.fiberscope.ui.draw.Box;
import dev.fiberscope.ui.draw.Ink;
import dev.fiberscope.ui.draw.Motion;
import dev.fiberscope.ui.draw.Pen;
import dev.fiberscope.ui.draw.Syntax;
import dev.fiberscope.ui.draw.Syntax.Token;
import dev.fiberscope.ui.draw.Target;
import dev.fiberscope.ui.draw.Type;
import java.util.List;

/** The user's source, with the running line lit. */
final class ProgramView implements PanelView {
  private static final double ROW = 20;

  @Override
  public boolean isUsed(Reel reel) {
    return true;
  }

  @Override
  public Size preferredSize(Reel reel) {
    return new Size(520, 400);
  }

  @Override
  public String hint(Shot shot) {
    return placeIn(shot.after(), shot).file();
  }

  @Override
  public void draw(Pen pen, Box area, Shot shot) {
    Place place = placeIn(shot.after(), shot);
    Place earlier = placeIn(shot.before(), shot);
    int earlierLine = earlier.file().equals(place.file()) ? earlier.line() : place.line();
    List<List<Token>> lines = shot.reel().linesOf(place.file());
    int rows = Math.max(1, (int) (area.height() / ROW));
    int lastTop = Math.max(0, lines.size() - rows);
    int resting = restingTop(place.line(), rows, lastTop);
    int scroll = Math.clamp(shot.handling().scroll(Panel.PROGRAM), -resting, lastTop - resting);
    double top =
        Motion.mix(restingTop(earlierLine, rows, lastTop), resting, shot.progress()) + scroll;
    pen.spot(area, new Target.Scroller(resting, lastTop - resting));

    boolean running = shot.after().stack().topUserFrame().isPresent();
    double litRow = Motion.mix(earlierLine, place.line(), shot.progress()) - 1 - top;
    if (running && litRow >= 0 && litRow <= rows - 1) {
      Box lit = area.takeTop(ROW).moved(0, litRow * ROW);
      pen.litLine(lit);
      if (Flight.startsInProgram(shot)) {
        pen.spot(lit, new Target.Departure());
      }
    }

    double gutter = Type.CODE.width(" " + Math.max(10, lines.size()));
    int first = Math.max(0, (int) Math.ceil(top));
    for (int index = first; index < lines.size() && index - top <= rows - 1; index++) {
      Box row = area.takeTop(ROW).moved(0, (index - top) * ROW);
      Ink numberInk = running && index + 1 == place.line() ? Ink.FOCUS : Ink.MUTED;
      pen.text(String.valueOf(index + 1), row.takeLeft(gutter), Type.CODE, numberInk, Align.RIGHT);
      Syntax.draw(pen, lines.get(index), row.dropLeft(gutter + 10));
    }
  }

  /** Scrolls by half a page at a time, so that the text stays still from one line to the next. */
  private static int restingTop(int line, int rows, int lastTop) {
    int stride = Math.max(1, rows / 2);
    return Math.clamp((line - 1 - rows / 4) / stride * (long) stride, 0, lastTop);
  }

  private static Place placeIn(Snapshot state, Shot shot) {
    Place last =
        state.stack().topUserFrame().map(StackState.Frame::line).orElse(state.stack().lastLine());
    return last != null
        ? last
        : new Place(shot.reel().cast().files().keySet().stream().findFirst().orElse(""), 1);
  }
}
