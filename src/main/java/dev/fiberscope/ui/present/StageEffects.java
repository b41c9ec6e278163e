package dev.fiberscope.ui.present;

import static dev.fiberscope.ui.settings.Styling.styled;

import javafx.animation.PauseTransition;
import javafx.geometry.Bounds;
import javafx.geometry.HPos;
import javafx.geometry.Insets;
import javafx.geometry.Point2D;
import javafx.geometry.VPos;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.shape.ArcTo;
import javafx.scene.shape.ClosePath;
import javafx.scene.shape.FillRule;
import javafx.scene.shape.HLineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.VLineTo;
import javafx.util.Duration;

/** What a speaker lays over the picture: a blank screen, a spotlight and the keys just pressed. */
final class StageEffects extends Pane {
  private static final Duration KEY_TIME = Duration.seconds(1.5);

  /** The spotlight's radius, as a share of the screen's height. */
  private static final double SPOT = 0.16;

  private final Path shade = styled(new Path(), "shade");
  private final Region blank = styled(new Region(), "blank");
  private final Label key = styled(new Label(), "pressed-key");
  private final PauseTransition untilKeyFades = new PauseTransition(KEY_TIME);

  StageEffects(Presentation presentation) {
    setMouseTransparent(true);
    setMinSize(0, 0);
    shade.setManaged(false);
    shade.setFillRule(FillRule.EVEN_ODD);
    shade.visibleProperty().bind(presentation.spotlight());
    shade.translateXProperty().bind(presentation.pointer().map(Point2D::getX));
    shade.translateYProperty().bind(presentation.pointer().map(Point2D::getY));
    layoutBoundsProperty().subscribe(this::cutSpot);
    blank.visibleProperty().bind(presentation.blank());
    key.setVisible(false);
    untilKeyFades.setOnFinished(_ -> key.setVisible(false));
    getChildren().addAll(shade, key, blank);
  }

  void showKey(String text) {
    key.setText(text);
    key.setVisible(true);
    untilKeyFades.playFromStart();
  }

  @Override
  protected void layoutChildren() {
    blank.resize(getWidth(), getHeight());
    layoutInArea(
        key,
        0,
        0,
        getWidth(),
        getHeight(),
        0,
        new Insets(getHeight() / 50),
        false,
        false,
        HPos.RIGHT,
        VPos.TOP);
  }

  /** A sheet with a round hole at its origin, which covers the screen wherever the pointer is. */
  private void cutSpot(Bounds screen) {
    double width = screen.getWidth();
    double height = screen.getHeight();
    double radius = height * SPOT;
    shade
        .getElements()
        .setAll(
            new MoveTo(-width, -height),
            new HLineTo(width),
            new VLineTo(height),
            new HLineTo(-width),
            new ClosePath(),
            new MoveTo(-radius, 0),
            new ArcTo(radius, radius, 0, radius, 0, false, true),
            new ArcTo(radius, radius, 0, -radius, 0, false, true));
  }
}
