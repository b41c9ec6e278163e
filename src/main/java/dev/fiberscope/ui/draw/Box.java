package dev.fiberscope.ui.draw;

/** A rectangle. */
public record Box(double x, double y, double width, double height) {
  public static Box around(double centerX, double centerY, double width, double height) {
    return new Box(centerX - width / 2, centerY - height / 2, width, height);
  }

  public double right() {
    return x + width;
  }

  public double bottom() {
    return y + height;
  }

  public double centerX() {
    return x + width / 2;
  }

  public double centerY() {
    return y + height / 2;
  }

  public Box inset(double sides, double topAndBottom) {
    return new Box(x + sides, y + topAndBottom, width - 2 * sides, height - 2 * topAndBottom);
  }

  public Box moved(double dx, double dy) {
    return new Box(x + dx, y + dy, width, height);
  }

  public Box scaled(double factor) {
    return new Box(x * factor, y * factor, width * factor, height * factor);
  }

  public Box takeTop(double size) {
    return new Box(x, y, width, size);
  }

  public Box takeBottom(double size) {
    return new Box(x, bottom() - size, width, size);
  }

  public Box takeLeft(double size) {
    return new Box(x, y, size, height);
  }

  public Box takeRight(double size) {
    return new Box(right() - size, y, size, height);
  }

  public Box dropTop(double size) {
    return takeBottom(height - size);
  }

  public Box dropBottom(double size) {
    return takeTop(height - size);
  }

  public Box dropLeft(double size) {
    return takeRight(width - size);
  }

  public Box dropRight(double size) {
    return takeLeft(width - size);
  }

  /** The box that is {@code fraction} of the way to another. */
  public Box towards(Box other, double fraction) {
    return new Box(
        Motion.mix(x, other.x, fraction),
        Motion.mix(y, other.y, fraction),
        Motion.mix(width, other.width, fraction),
        Motion.mix(height, other.height, fraction));
  }

  /** The least box that holds both. */
  public Box union(Box other) {
    double left = Math.min(x, other.x);
    double top = Math.min(y, other.y);
    return new Box(
        left,
        top,
        Math.max(right(), other.right()) - left,
        Math.max(bottom(), other.bottom()) - top);
  }

  public boolean contains(double pointX, double pointY) {
    return pointX >= x && pointX <= right() && pointY >= y && pointY <= bottom();
  }

  public boolean overlaps(Box other) {
    return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
  }
}
