package dev.fiberscope.ui.draw;

import java.util.List;
import java.util.stream.Stream;

/**
 * A finished picture. Equal drawings give equal pixels, so an unchanged one is not painted again.
 */
public record Drawing(List<Mark> marks, List<Spot> spots) {
  public static final Drawing BLANK = new Drawing(List.of(), List.of());

  /** An area that stands for something. */
  public record Spot(Box box, Target target) {}

  /** The spots under a point, topmost first. */
  public Stream<Spot> spotsAt(double x, double y) {
    return spots.reversed().stream().filter(spot -> spot.box.contains(x, y));
  }

  public Stream<Mark.Label> labels() {
    return marks.stream().filter(Mark.Label.class::isInstance).map(Mark.Label.class::cast);
  }
}
