package dev.fiberscope.picture.draw;

/** How a line is drawn. A dash is {@link #DASH} widths long, and a gap {@link #GAP}. */
public record Stroke(double width, boolean dashed) {
  public static final double DASH = 3;
  public static final double GAP = 2.5;
  public static final Stroke THIN = new Stroke(1, false);
  public static final Stroke PLAIN = new Stroke(1.5, false);
  public static final Stroke THICK = new Stroke(2.25, false);
  public static final Stroke DASHED = new Stroke(1.25, true);

  Stroke scaled(double factor) {
    return new Stroke(width * factor, dashed);
  }
}
