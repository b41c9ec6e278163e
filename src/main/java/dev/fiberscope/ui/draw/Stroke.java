package dev.fiberscope.ui.draw;

/** How a line is drawn. */
public record Stroke(double width, boolean dashed) {
  public static final Stroke THIN = new Stroke(1, false);
  public static final Stroke PLAIN = new Stroke(1.5, false);
  public static final Stroke THICK = new Stroke(2.5, false);
  public static final Stroke DASHED = new Stroke(1.5, true);
}
