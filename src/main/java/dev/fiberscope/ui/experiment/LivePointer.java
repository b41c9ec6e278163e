package dev.fiberscope.ui.experiment;

import dev.fiberscope.picture.draw.Drawing;
import dev.fiberscope.picture.draw.Target;
import dev.fiberscope.story.Panel;
import dev.fiberscope.trace.Gesture;
import dev.fiberscope.ui.board.Board;
import dev.fiberscope.ui.session.Session;
import java.util.List;
import java.util.Optional;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;

/** Passes what the pointer does over a live page to that page. */
final class LivePointer {
  private final Session session;
  private final Board board;
  private String hovered = "";

  LivePointer(Session session, Board board) {
    this.session = session;
    this.board = board;
  }

  void install() {
    board.addEventFilter(
        MouseEvent.ANY,
        event -> {
          if (session.live().isOn()) {
            pass(event);
          }
        });
  }

  /** Pointing at the past ends Live: at that step, or with -1 at the last input. */
  private static Optional<Integer> stepOf(Target target) {
    return switch (target) {
      case Target.Step(int step) -> Optional.of(step);
      case Target.Jump(int step) -> Optional.of(step);
      case Target.Plot _ -> Optional.of(-1);
      case Target.Tab(Panel panel) when panel == Panel.SCENE -> Optional.of(-1);
      default -> Optional.empty();
    };
  }

  private void pass(MouseEvent event) {
    List<Target> targets =
        board.picture().stream()
            .flatMap(picture -> picture.spotsAt(event.getX(), event.getY()))
            .map(Drawing.Spot::target)
            .toList();
    Target.PageElement element =
        targets.stream()
            .filter(Target.PageElement.class::isInstance)
            .map(Target.PageElement.class::cast)
            .findFirst()
            .orElse(null);
    boolean pressed = event.getEventType().equals(MouseEvent.MOUSE_PRESSED);
    if (element == null) {
      hovered = "";
      targets.stream()
          .map(LivePointer::stepOf)
          .flatMap(Optional::stream)
          .findFirst()
          .ifPresent(step -> {
            event.consume();
            if (pressed) {
              session.live().leaveFor(step);
            }
          });
      return;
    }
    event.consume();
    if (pressed && event.getButton() == MouseButton.PRIMARY) {
      session
          .live()
          .give(
              Gesture.of(
                  Gesture.Kind.CLICK,
                  element.selector(),
                  element.takesText() ? Gesture.CARET_AT_END : "",
                  0));
    } else if (event.getEventType().equals(MouseEvent.MOUSE_MOVED)
        && !element.selector().equals(hovered)) {
      hovered = element.selector();
      session.live().give(Gesture.of(Gesture.Kind.MOVE, hovered, "", 0));
    }
  }
}
