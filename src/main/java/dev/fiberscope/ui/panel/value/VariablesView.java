package dev.fiberscope.ui.panel.value;

import dev.fiberscope.story.Panel;
import dev.fiberscope.trace.Inspected;
import dev.fiberscope.trace.StackEvent;
import dev.fiberscope.trace.state.Snapshot;
import dev.fiberscope.trace.state.StackState;
import dev.fiberscope.ui.draw.Box;
import dev.fiberscope.ui.draw.Ink;
import dev.fiberscope.ui.draw.Motion;
import dev.fiberscope.ui.draw.Pen;
import dev.fiberscope.ui.draw.Target;
import dev.fiberscope.ui.panel.Handling;
import dev.fiberscope.ui.panel.PanelView;
import dev.fiberscope.ui.panel.Placeholder;
import dev.fiberscope.ui.panel.Reel;
import dev.fiberscope.ui.panel.Shot;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The variables of the selected frame, or else of the newest frame that is the user's. */
public final class VariablesView implements PanelView {
  @Override
  public boolean isUsed(Reel reel) {
    return reel.cast().has(StackEvent.Variables.class);
  }

  @Override
  public Size preferredSize(Reel reel) {
    return new Size(240, 110);
  }

  @Override
  public String hint(Shot shot) {
    return frameIn(shot.after(), shot.handling()).map(frame -> frame.callee().name()).orElse("");
  }

  @Override
  public void draw(Pen pen, Box area, Shot shot) {
    Optional<StackState.Frame> frame = frameIn(shot.after(), shot.handling());
    if (frame.isEmpty() || frame.get().variables().isEmpty()) {
      String key = frame.isEmpty() ? "variables.no-frame" : "variables.none";
      Placeholder.draw(pen, area, shot.words("panels").get(key));
      return;
    }
    List<Inspected.Named> earlier =
        frameIn(shot.before(), shot.handling())
            .filter(old -> old.enteredAt() == frame.get().enteredAt())
            .map(StackState.Frame::variables)
            .orElse(List.of());
    List<Row> rows = new ArrayList<>();
    List<Integer> changed = new ArrayList<>();
    for (Inspected.Named variable : frame.get().variables()) {
      if (!earlier.contains(variable)) {
        changed.add(rows.size());
      }
      rows.addAll(Row.ofNamed(List.of(variable), "variables", 4, shot.handling()));
    }
    var list = new RowList(rows, area, 0, shot.handling().scroll(Panel.VARIABLES));
    Pen flash = pen.faded(Pen.TINT * Motion.arc(shot.progress()));
    changed.forEach(row -> list.boxOf(row, 1).ifPresent(box -> flash.fill(box, 4, Ink.FOCUS)));
    list.draw(pen, shot.handling());
  }

  private static Optional<StackState.Frame> frameIn(Snapshot state, Handling handling) {
    if (handling.selected() instanceof Target.Frame(int enteredAt)) {
      return state
          .stack()
          .frames()
          .find(frame -> frame.isUser() && frame.enteredAt() == enteredAt)
          .toJavaOptional()
          .or(state.stack()::topUserFrame);
    }
    return state.stack().topUserFrame();
  }
}
