package dev.fiberscope.layout;

/** How wide something is when it breaks wherever it can, and when it breaks nowhere. */
record Widths(double least, double most) {
  static final Widths NONE = new Widths(0, 0);

  Widths plus(double extra) {
    return new Widths(least + extra, most + extra);
  }

  Widths max(Widths other) {
    return new Widths(Math.max(least, other.least), Math.max(most, other.most));
  }

  double fitting(double room) {
    return Math.max(least, Math.min(most, room));
  }
}
