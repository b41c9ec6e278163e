package dev.fiberscope.ui.draw;

import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/** One thing that a pen has drawn. */
public sealed interface Mark {
  /**
   * An ink at an opacity.
   *
   * @param own a colour of the user's page, which stands in for the ink
   */
  record Shade(Ink ink, double opacity, @Nullable Color own) {}

  /** A rounded rectangle: filled if it has no stroke. */
  record Rect(Box box, double radius, Shade shade, @Nullable Stroke stroke) implements Mark {}

  /** One line of text in one face, which takes up exactly its box. */
  record Label(String text, Box box, Type type, Shade shade) implements Mark {}

  /** Straight lines through the points: a filled polygon if it has no stroke. */
  record Lines(List<Point2D> points, Shade shade, @Nullable Stroke stroke) implements Mark {}

  /** A cubic Bézier curve. */
  record Curve(Point2D from, Point2D pull, Point2D push, Point2D to, Shade shade, Stroke stroke)
      implements Mark {}

  /** A box that none of its ink leaves, with room for strokes and for letters that overhang. */
  default Box extent() {
    return switch (this) {
      case Rect rect ->
          around(rect.box.x(), rect.box.y()).union(around(rect.box.right(), rect.box.bottom()));
      case Label label -> label.box.inset(-label.type.size() / 2, -label.type.size() / 2);
      case Lines lines -> around(lines.points);
      case Curve curve -> around(List.of(curve.from, curve.pull, curve.push, curve.to));
    };
  }

  private static Box around(List<Point2D> points) {
    Box box = around(points.getFirst().getX(), points.getFirst().getY());
    for (Point2D point : points) {
      box = box.union(around(point.getX(), point.getY()));
    }
    return box;
  }

  private static Box around(double x, double y) {
    double reach = 2 * Stroke.THICK.width();
    return Box.around(x, y, reach, reach);
  }

  /** The same mark, larger. Strokes keep their width. */
  default Mark scaled(double factor) {
    return switch (this) {
      case Rect rect ->
          new Rect(rect.box.scaled(factor), rect.radius * factor, rect.shade, rect.stroke);
      case Label label ->
          new Label(
              label.text,
              label.box.scaled(factor),
              new Type(label.type.face(), label.type.size() * factor),
              label.shade);
      case Lines lines ->
          new Lines(
              lines.points.stream().map(point -> point.multiply(factor)).toList(),
              lines.shade,
              lines.stroke);
      case Curve curve ->
          new Curve(
              curve.from.multiply(factor),
              curve.pull.multiply(factor),
              curve.push.multiply(factor),
              curve.to.multiply(factor),
              curve.shade,
              curve.stroke);
    };
  }
}
