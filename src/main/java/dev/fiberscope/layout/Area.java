package dev.fiberscope.layout;

/** A rectangle, in CSS pixels. */
public record Area(double x, double y, double width, double height) {
  public static final Area NONE = new Area(0, 0, 0, 0);

  public double right() {
    return x + width;
  }

  public double bottom() {
    return y + height;
  }

  public Area inset(Edges edges) {
    return new Area(
        x + edges.left(),
        y + edges.top(),
        Math.max(0, width - edges.across()),
        Math.max(0, height - edges.down()));
  }

  public Area union(Area other) {
    double left = Math.min(x, other.x);
    double top = Math.min(y, other.y);
    return new Area(
        left,
        top,
        Math.max(right(), other.right()) - left,
        Math.max(bottom(), other.bottom()) - top);
  }

  /** What the two share. Its width or height is negative if they do not even touch. */
  public Area within(Area other) {
    double left = Math.max(x, other.x);
    double top = Math.max(y, other.y);
    return new Area(
        left,
        top,
        Math.min(right(), other.right()) - left,
        Math.min(bottom(), other.bottom()) - top);
  }

  public boolean touches(Area other) {
    Area shared = within(other);
    return shared.width >= 0 && shared.height >= 0;
  }
}
