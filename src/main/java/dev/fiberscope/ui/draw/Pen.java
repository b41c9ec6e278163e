package dev.fiberscope.ui.draw;

import dev.fiberscope.ui.draw.Drawing.Spot;
import dev.fiberscope.ui.draw.Mark.Shade;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/** Collects marks into a {@link Drawing}. Its unit is a pixel at the smallest scale. */
public final class Pen {
  /** How strongly a chip takes its ink. Text in that ink still has a contrast of 4.5 on it. */
  public static final double TINT = 0.14;

  public static final double RADIUS = 6;

  private final List<Mark> marks;
  private final List<Spot> spots;
  private final double opacity;
  private final double zoom;
  private final @Nullable Color own;

  public Pen() {
    this(new ArrayList<>(), new ArrayList<>(), 1, 1, null);
  }

  private Pen(
      List<Mark> marks, List<Spot> spots, double opacity, double zoom, @Nullable Color own) {
    this.marks = marks;
    this.spots = spots;
    this.opacity = opacity;
    this.zoom = zoom;
    this.own = own;
  }

  public Drawing drawing() {
    return new Drawing(List.copyOf(marks), List.copyOf(spots));
  }

  /** A pen that draws on the same picture, more faintly. */
  public Pen faded(double factor) {
    return new Pen(marks, spots, opacity * factor, zoom, own);
  }

  /** A pen whose marks stand for nothing that can be pointed at. */
  public Pen inert() {
    return new Pen(marks, new ArrayList<>(), opacity, zoom, own);
  }

  /** A pen that draws on the same picture, with larger units. */
  public Pen magnified(double factor) {
    return new Pen(marks, spots, opacity, zoom * factor, own);
  }

  /** A pen that draws in a colour of the user's page, or in the usual inks if there is none. */
  public Pen coloured(@Nullable Color colour) {
    return new Pen(marks, spots, opacity, zoom, colour);
  }

  public void fill(Box box, double radius, Ink ink) {
    add(new Mark.Rect(box, radius, shade(ink), null));
  }

  public void outline(Box box, double radius, Ink ink, Stroke stroke) {
    add(new Mark.Rect(box, radius, shade(ink), stroke));
  }

  /** The usual body of a thing: a tinted box with an edge, which hides what is behind it. */
  public void chip(Box box, Ink ink) {
    fill(box, RADIUS, Ink.PANEL);
    faded(TINT).fill(box, RADIUS, ink);
    faded(0.75).outline(box, RADIUS, ink, Stroke.THIN);
  }

  /** The body of a thing that is cancelled, finished or gone. */
  public void ghost(Box box, Ink ink) {
    fill(box, RADIUS, Ink.PANEL);
    faded(0.8).outline(box, RADIUS, ink, Stroke.DASHED);
  }

  /** Marks the thing that this step is about. */
  public void highlight(Box box) {
    outline(box, RADIUS, Ink.FOCUS, Stroke.THICK);
  }

  /** Marks the line of code that is running. */
  public void litLine(Box line) {
    faded(TINT).fill(line, 3, Ink.FOCUS);
    fill(line.takeLeft(3), 0, Ink.FOCUS);
  }

  public void line(double x1, double y1, double x2, double y2, Ink ink, Stroke stroke) {
    lines(List.of(new Point2D(x1, y1), new Point2D(x2, y2)), ink, stroke);
  }

  public void lines(List<Point2D> points, Ink ink, Stroke stroke) {
    add(new Mark.Lines(points, shade(ink), stroke));
  }

  public void polygon(List<Point2D> points, Ink ink) {
    add(new Mark.Lines(points, shade(ink), null));
  }

  /** A small triangle whose tip is {@code reach} away from its centre. */
  public void arrowhead(Point2D centre, Point2D reach, Ink ink) {
    var across = new Point2D(-reach.getY(), reach.getX());
    Point2D base = centre.subtract(reach.multiply(0.7));
    polygon(List.of(centre.add(reach), base.add(across), base.subtract(across)), ink);
  }

  public void curve(Point2D from, Point2D pull, Point2D push, Point2D to, Ink ink, Stroke stroke) {
    add(new Mark.Curve(from, pull, push, to, shade(ink), stroke));
  }

  /** The edge of a tree, from the bottom of a parent to the top of its child. */
  public void branch(Box parent, Box child, Ink ink, Stroke stroke) {
    double middle = (parent.bottom() + child.y()) / 2;
    curve(
        new Point2D(parent.centerX(), parent.bottom()),
        new Point2D(parent.centerX(), middle),
        new Point2D(child.centerX(), middle),
        new Point2D(child.centerX(), child.y()),
        ink,
        stroke);
  }

  /** Writes from the left of a box, and returns the width that it took. */
  public double text(String text, Box box, Type type, Ink ink) {
    return text(text, box, type, ink, Align.LEFT);
  }

  /** Writes one line at the middle height of a box, shortened to fit, and returns its width. */
  public double text(String text, Box box, Type type, Ink ink, Align align) {
    String shown = type.shorten(withoutControls(text), box.width());
    double width = type.width(shown);
    double x = align.start(box, width);
    for (int from = 0, to; from < shown.length(); from = to) {
      Face face = type.face().forCharacter(shown.charAt(from));
      to = from + 1;
      while (to < shown.length() && type.face().forCharacter(shown.charAt(to)) == face) {
        to++;
      }
      String run = shown.substring(from, to);
      var place =
          new Box(
              x,
              box.centerY() - type.size() / 2,
              run.length() == shown.length() ? width : type.width(run),
              type.size());
      add(new Mark.Label(run, place, new Type(face, type.size()), shade(ink)));
      x = place.right();
    }
    return width;
  }

  /** Says what an area stands for. A later spot lies above an earlier one. */
  public void spot(Box box, Target target) {
    spots.add(new Spot(box.scaled(zoom), target));
  }

  private static String withoutControls(String text) {
    String plain = text;
    for (int at = 0; at < text.length(); at++) {
      if (Character.isISOControl(text.charAt(at))) {
        plain = plain.replace(text.charAt(at), ' ');
      }
    }
    return plain;
  }

  private Shade shade(Ink ink) {
    return new Shade(ink, opacity, own);
  }

  private void add(Mark mark) {
    if (opacity > 0) {
      marks.add(zoom == 1 ? mark : mark.scaled(zoom));
    }
  }
}
