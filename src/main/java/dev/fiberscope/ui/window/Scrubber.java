package dev.fiberscope.ui.window;

import static dev.fiberscope.ui.settings.Styling.styled;

import dev.fiberscope.story.pace.Pacing;
import dev.fiberscope.ui.playback.Playback;
import dev.fiberscope.ui.settings.Appearance;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.AccessibleAttribute;
import javafx.scene.AccessibleRole;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;

/** The whole run as one thin bar in playback time, cut at each chapter. Dragging it seeks. */
final class Scrubber extends Region {
  private static final double GAP = 3;

  private final Playback playback;
  private final Region rail = styled(new Region(), "rail");
  private final Region played = styled(new Region(), "played");
  private final Region knob = styled(new Region(), "knob");
  private final List<Region> gaps = new ArrayList<>();

  Scrubber(Playback playback, Appearance appearance) {
    this.playback = playback;
    setId("scrubber");
    getStyleClass().add("scrubber");
    setAccessibleRole(AccessibleRole.SLIDER);
    accessibleTextProperty().bind(appearance.text("scrubber"));
    List.of(rail, played, knob).forEach(part -> part.setManaged(false));
    playback.pacing().subscribe(this::cut);
    playback.seconds().subscribe(_ -> placeKnob());
    setOnMousePressed(this::seek);
    setOnMouseDragged(this::seek);
  }

  @Override
  public Object queryAccessibleAttribute(AccessibleAttribute attribute, Object... parameters) {
    return switch (attribute) {
      case VALUE -> playback.seconds().getValue();
      case MIN_VALUE -> 0.0;
      case MAX_VALUE -> playback.pacing().getValue().duration();
      default -> super.queryAccessibleAttribute(attribute, parameters);
    };
  }

  @Override
  protected void layoutChildren() {
    placeOnRail(rail, snappedLeftInset(), length());
    Pacing pacing = playback.pacing().getValue();
    for (int index = 0; index < gaps.size(); index++) {
      placeOnRail(gaps.get(index), xOf(pacing.beatOfCard(index + 1).start()), GAP);
    }
    placeKnob();
  }

  private void cut(Pacing pacing) {
    gaps.clear();
    pacing.cards().stream().skip(1).forEach(_ -> gaps.add(styled(new Region(), "gap")));
    getChildren().setAll(rail, played);
    getChildren().addAll(gaps);
    getChildren().add(knob);
  }

  private void placeKnob() {
    double x = xOf(playback.seconds().getValue());
    double size = snapSizeY(thickness() * 2.6);
    placeOnRail(played, snappedLeftInset(), x - snappedLeftInset());
    knob.resizeRelocate(0, middle() - size / 2, size, size);
    // A new layout position would have the whole window laid out again in each frame.
    knob.setTranslateX(snapPositionX(x - size / 2));
  }

  private void placeOnRail(Region part, double x, double width) {
    part.resizeRelocate(x, middle() - thickness() / 2, width, thickness());
  }

  private void seek(MouseEvent event) {
    playback.seekSeconds(
        (event.getX() - snappedLeftInset()) / length() * playback.pacing().getValue().duration());
  }

  private double xOf(double seconds) {
    double share = Math.clamp(seconds / playback.pacing().getValue().duration(), 0, 1);
    return snapPositionX(snappedLeftInset() + share * length());
  }

  private double length() {
    return getWidth() - snappedLeftInset() - snappedRightInset();
  }

  private double thickness() {
    return 2 * Math.rint(getHeight() / 8);
  }

  private double middle() {
    return Math.rint((getHeight() + snappedTopInset()) / 2);
  }
}
