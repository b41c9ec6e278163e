package dev.fiberscope.export.dialog;

import static dev.fiberscope.ui.settings.Styling.styled;

import dev.fiberscope.export.text.Clock;
import dev.fiberscope.export.video.FrameSize;
import dev.fiberscope.story.Words;
import dev.fiberscope.ui.board.Board;
import dev.fiberscope.ui.board.BoardState;
import java.util.function.DoubleFunction;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.transform.Scale;
import org.jspecify.annotations.Nullable;

/** A board at the size of the export, shrunk to fit, with a slider to move through the film. */
final class Preview extends VBox {
  /** What there is to see. A still lasts 0 seconds. */
  record Pictures(FrameSize size, double duration, DoubleFunction<BoardState> at) {}

  private final Board board = new Board();
  private final Scale shrink = new Scale();
  private final Pane screen = styled(new Pane(board), "screen");
  private final Slider position = new Slider(0, 0, 0);
  private final Label time = styled(new Label(), "muted");
  private @Nullable Pictures pictures;

  Preview(Words words) {
    getStyleClass().add("preview");
    board.setId("export-preview");
    board.setAccessibleText(words.get("dialog.preview"));
    board.setManaged(false);
    board.setMouseTransparent(true);
    board.getTransforms().add(shrink);
    position.setId("export-position");
    position.setAccessibleText(words.get("dialog.position"));
    position.setBlockIncrement(1);
    position.valueProperty().subscribe((_, _) -> draw());
    screen.layoutBoundsProperty().subscribe((_, _) -> fit());
    setVgrow(screen, Priority.ALWAYS);
    HBox.setHgrow(position, Priority.ALWAYS);
    getChildren().addAll(screen, styled(new HBox(position, time), "row"));
    show(null);
  }

  void show(@Nullable Pictures next) {
    pictures = next;
    board.setVisible(next != null);
    position.getParent().setVisible(next != null && next.duration > 0);
    if (next != null) {
      board.resize(next.size.width(), next.size.height());
      position.setMax(next.duration);
      fit();
      draw();
    }
  }

  private void draw() {
    if (pictures != null) {
      board.show(pictures.at.apply(position.getValue()));
      time.setText(Clock.brief(position.getValue()) + " / " + Clock.brief(pictures.duration));
    }
  }

  private void fit() {
    if (pictures != null) {
      double scale =
          Math.min(screen.getWidth() / board.getWidth(), screen.getHeight() / board.getHeight());
      shrink.setX(scale);
      shrink.setY(scale);
      board.relocate(
          (screen.getWidth() - board.getWidth() * scale) / 2,
          (screen.getHeight() - board.getHeight() * scale) / 2);
    }
  }
}
