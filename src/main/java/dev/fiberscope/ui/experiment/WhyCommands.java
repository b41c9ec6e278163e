package dev.fiberscope.ui.experiment;

import static java.util.stream.Collectors.joining;

import dev.fiberscope.picture.draw.Drawing;
import dev.fiberscope.picture.draw.Mark;
import dev.fiberscope.picture.draw.Target;
import dev.fiberscope.picture.view.PreparedRun;
import dev.fiberscope.picture.view.ViewState;
import dev.fiberscope.story.Panel;
import dev.fiberscope.story.Words;
import dev.fiberscope.story.why.Explanation;
import dev.fiberscope.trace.Millis;
import dev.fiberscope.trace.state.Replay;
import dev.fiberscope.ui.board.Board;
import dev.fiberscope.ui.command.Command;
import dev.fiberscope.ui.command.Commands;
import dev.fiberscope.ui.session.Session;
import dev.fiberscope.ui.settings.Phrase;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;

/** The keyboard's way to select things, to ask why, and to follow the links of the answer. */
record WhyCommands(Session session, Board board) {
  void install() {
    Commands commands = session.commands();
    ObjectProperty<ViewState> viewState = board.viewStateProperty();
    ObservableValue<Boolean> asking = viewState.map(now -> now.selected() instanceof Target.Step);
    commands
        .add(
            "why",
            () -> viewState.set(viewState.get().select(new Target.Step(session.playback().step()))),
            "W")
        .enabledWhile(session.run().loaded().map(loaded -> loaded.run().trace().size() > 0));
    commands.add("why.next", () -> follow(1), "Q").enabledWhile(asking);
    commands.add("why.previous", () -> follow(-1), "Shift+Q").enabledWhile(asking);
    commands
        .add("deselect", () -> viewState.set(viewState.get().selecting(null)), "Esc")
        .enabledWhile(viewState.map(now -> now.selected() != null));
    commands
        .addList("select", this::selectable, "Shift+W")
        .titled(language -> Words.of("panels", language).get("select"));
    session.onTarget(
        target -> {
          if (target instanceof Target.Step || target instanceof Target.Fiber) {
            session.playback().pause();
          }
        });
  }

  /** Whatever a click would select or open, each by its panel and its words. */
  private List<Command> selectable() {
    Map<Target, Command> options = new LinkedHashMap<>();
    board
        .picture()
        .orElseThrow()
        .panels()
        .forEach(
            (panel, part) -> {
              for (Drawing.Spot spot : part.drawing().spots()) {
                Target target = spot.target();
                if (target instanceof Target.Fiber
                    || target instanceof Target.Frame
                    || target instanceof Target.Disclosure
                    || (panel == Panel.FINDINGS && target instanceof Target.Jump)
                    || target instanceof Target.Line
                    || target instanceof Target.Lesson
                    || target instanceof Target.Step) {
                  options.computeIfAbsent(
                      target,
                      _ ->
                          new Command(panel.id(), () -> board.gestures().activate(target))
                              .titled(titleOf(panel, part.drawing(), spot)));
                }
              }
            });
    return List.copyOf(options.values());
  }

  private Phrase titleOf(Panel panel, Drawing drawing, Drawing.Spot spot) {
    if (panel == Panel.TIMELINE && spot.target() instanceof Target.Step(int step)) {
      Replay replay = board.shown().orElseThrow().prepared().replay();
      return language ->
          Millis.brief(replay.trace().time(step))
              + " ms · "
              + Explanation.summary(replay, step, language).replace("`", "");
    }
    String words =
        drawing
            .labels()
            .filter(label -> label.box().overlaps(spot.box()))
            .map(Mark.Label::text)
            .collect(joining(" "));
    return language -> panel.title(language) + " · " + words;
  }

  private void follow(int direction) {
    if (board.viewStateProperty().get().selected() instanceof Target.Step(int subject)) {
      PreparedRun prepared = session.run().loaded().getValue().prepared();
      List<Integer> steps =
          prepared.explain(subject, session.appearance().language().get()).links().stream()
              .map(Explanation.Link::step)
              .distinct()
              .toList();
      int step =
          steps.get(
              Math.clamp(
                  (long) steps.indexOf(session.playback().step()) + direction,
                  0,
                  steps.size() - 1));
      board.gestures().seek(step, prepared.trace().time(step));
    }
  }
}
