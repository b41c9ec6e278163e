package dev.fiberscope.ui.experiment;

import dev.fiberscope.story.why.Explanation;
import dev.fiberscope.ui.board.Board;
import dev.fiberscope.ui.command.Commands;
import dev.fiberscope.ui.draw.Target;
import dev.fiberscope.ui.panel.Handling;
import dev.fiberscope.ui.panel.Reel;
import dev.fiberscope.ui.session.Session;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;

/** The keyboard's way to ask why, and to follow the links of the answer. */
record WhyCommands(Session session, Board board) {
  void install() {
    Commands commands = session.commands();
    ObjectProperty<Handling> handling = board.handlingProperty();
    ObservableValue<Boolean> asking = handling.map(now -> now.selected() instanceof Target.Step);
    commands
        .add(
            "why",
            () -> handling.set(handling.get().select(new Target.Step(session.playback().step()))),
            "W")
        .enabledWhile(session.run().footage().map(footage -> footage.run().trace().size() > 0));
    commands.add("why.next", () -> follow(1), "Q").enabledWhile(asking);
    commands.add("why.previous", () -> follow(-1), "Shift+Q").enabledWhile(asking);
    commands
        .add("deselect", () -> handling.set(handling.get().selecting(null)), "Esc")
        .enabledWhile(handling.map(now -> now.selected() != null));
    session.onTarget(
        target -> {
          if (target instanceof Target.Step || target instanceof Target.Fiber) {
            session.playback().pause();
          }
        });
  }

  private void follow(int direction) {
    if (board.handlingProperty().get().selected() instanceof Target.Step(int subject)) {
      Reel reel = session.run().footage().getValue().reel();
      List<Integer> steps =
          reel.explain(subject, session.appearance().language().get()).links().stream()
              .map(Explanation.Link::step)
              .distinct()
              .toList();
      int step =
          steps.get(
              Math.clamp(
                  (long) steps.indexOf(session.playback().step()) + direction,
                  0,
                  steps.size() - 1));
      board.gestures().seek(step, reel.trace().time(step));
    }
  }
}
