package dev.fiberscope.ui.draw;

import dev.fiberscope.ui.draw.Mark.Shade;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import org.jspecify.annotations.Nullable;

/** A canvas that shows one drawing, and paints only the part that changes. */
public final class Sheet extends Canvas {
  /** From the middle of a line of text down to its baseline, as a share of the type's size. */
  private static final double BASELINE = 0.36;

  private Drawing drawing = Drawing.BLANK;
  private Box place = new Box(0, 0, 0, 0);
  private Theme theme = Theme.DARK;
  private double scale = 1;

  public Sheet() {
    setManaged(false);
  }

  public Drawing drawing() {
    return drawing;
  }

  /** Where it is in its parent, in pixels. */
  public Box place() {
    return place;
  }

  /** Pixels to a unit of the drawing. */
  public double scale() {
    return scale;
  }

  /** Where a part of the drawing is in the parent. */
  public Box inParent(Box part) {
    return part.scaled(scale).moved(place.x(), place.y());
  }

  /** Returns the part of its parent in which pixels may have changed, if any. */
  public Optional<Box> show(Drawing newDrawing, Box newPlace, double newScale, Theme newTheme) {
    var whole = new Box(0, 0, newPlace.width(), newPlace.height());
    boolean sameSheet = newPlace.equals(place) && newScale == scale && newTheme == theme;
    Optional<Box> damage =
        sameSheet ? newDrawing.differenceFrom(drawing).flatMap(this::pixelsOf) : Optional.of(whole);
    drawing = newDrawing;
    place = newPlace;
    scale = newScale;
    theme = newTheme;
    // Unlike a new layout position, this does not have the whole window laid out again.
    setTranslateX(place.x());
    setTranslateY(place.y());
    setWidth(place.width());
    setHeight(place.height());
    damage.ifPresent(this::repaint);
    return damage.map(pixels -> pixels.moved(place.x(), place.y()));
  }

  /** The whole pixels of the sheet that a part of the drawing touches. */
  private Optional<Box> pixelsOf(Box part) {
    double left = Math.max(0, Math.floor(part.x() * scale));
    double top = Math.max(0, Math.floor(part.y() * scale));
    double right = Math.min(place.width(), Math.ceil(part.right() * scale));
    double bottom = Math.min(place.height(), Math.ceil(part.bottom() * scale));
    return left < right && top < bottom
        ? Optional.of(new Box(left, top, right - left, bottom - top))
        : Optional.empty();
  }

  private void repaint(Box pixels) {
    GraphicsContext graphics = getGraphicsContext2D();
    graphics.clearRect(pixels.x(), pixels.y(), pixels.width(), pixels.height());
    graphics.save();
    graphics.beginPath();
    graphics.rect(pixels.x(), pixels.y(), pixels.width(), pixels.height());
    graphics.clip();
    graphics.setLineJoin(StrokeLineJoin.ROUND);
    graphics.setLineCap(StrokeLineCap.BUTT);
    Box part = pixels.scaled(1 / scale);
    for (Mark mark : drawing.marks()) {
      if (mark.extent().overlaps(part)) {
        paint(graphics, mark.scaled(scale), pixels);
      }
    }
    graphics.restore();
  }

  /** The mark is in pixels. Under a scaled transform, software would trace each letter afresh. */
  private void paint(GraphicsContext graphics, Mark mark, Box clip) {
    switch (mark) {
      case Mark.Label(String text, Box box, Type type, Shade shade) -> {
        graphics.setFill(colourOf(shade, shade.ink()));
        graphics.setFont(type.face().font(type.size()));
        // Letters land on whole pixels, and would shiver if moving text began between two.
        graphics.fillText(
            text, Math.rint(box.x()), Math.rint(box.centerY() + type.size() * BASELINE));
      }
      case Mark.Rect rect -> {
        use(graphics, rect.shade(), rect.stroke());
        new RectPainter(graphics, rect, clip).paint();
      }
      case Mark.Lines(List<Point2D> points, Shade shade, var stroke) -> {
        use(graphics, shade, stroke);
        double[] xs = points.stream().mapToDouble(Point2D::getX).toArray();
        double[] ys = points.stream().mapToDouble(Point2D::getY).toArray();
        if (stroke == null) {
          graphics.fillPolygon(xs, ys, xs.length);
        } else {
          graphics.strokePolyline(xs, ys, xs.length);
        }
      }
      case Mark.Curve(var from, var pull, var push, var to, Shade shade, Stroke stroke) -> {
        use(graphics, shade, stroke);
        graphics.beginPath();
        graphics.moveTo(from.getX(), from.getY());
        graphics.bezierCurveTo(
            pull.getX(), pull.getY(), push.getX(), push.getY(), to.getX(), to.getY());
        graphics.stroke();
      }
    }
  }

  private void use(GraphicsContext graphics, Shade shade, @Nullable Stroke stroke) {
    Color colour = colourOf(shade, shade.ink() == Ink.FOCUS ? Ink.SPOTLIGHT : shade.ink());
    if (stroke == null) {
      graphics.setFill(colour);
    } else {
      graphics.setStroke(colour);
      graphics.setLineWidth(stroke.width() * scale);
      graphics.setLineDashes(stroke.dashed() ? new double[] {5 * scale, 4 * scale} : new double[0]);
    }
  }

  private Color colourOf(Shade shade, Ink ink) {
    Color solid = shade.own() != null ? shade.own() : theme.colour(ink);
    return Color.color(
        solid.getRed(),
        solid.getGreen(),
        solid.getBlue(),
        Math.min(1, shade.opacity() * solid.getOpacity()));
  }
}
