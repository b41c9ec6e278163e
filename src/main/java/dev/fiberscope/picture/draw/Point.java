package dev.fiberscope.picture.draw;

/** A place, or a step from one place to another. */
public record Point(double x, double y) {
  public Point add(double dx, double dy) {
    return new Point(x + dx, y + dy);
  }

  public Point add(Point step) {
    return add(step.x, step.y);
  }

  public Point multiply(double factor) {
    return new Point(x * factor, y * factor);
  }

  public Point towards(Point other, double fraction) {
    return new Point(Motion.mix(x, other.x, fraction), Motion.mix(y, other.y, fraction));
  }

  public double distance(Point other) {
    return Math.hypot(other.x - x, other.y - y);
  }
}
