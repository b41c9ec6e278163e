package dev.fiberscope.layout;

/**
 * A box, or as much of an inline box as is on one line, at its place in its parent's content. One
 * that is positioned absolutely only marks where it would have been.
 *
 * @param contentY how far below its top its content starts
 */
record Piece(
    LayoutBox box,
    String text,
    double x,
    double y,
    double width,
    double height,
    Frame frame,
    double contentY,
    Content content) {
  static Piece marking(LayoutBox box, double x, double y) {
    return new Piece(box, "", x, y, 0, 0, box.frame(0), 0, Content.NONE);
  }

  Piece at(double left, double top) {
    return new Piece(box, text, left, top, width, height, frame, contentY, content);
  }

  double outerWidth() {
    return width + frame.margin().across();
  }

  double outerHeight() {
    return height + frame.margin().down();
  }

  /** The height that its content asks for. */
  double naturalHeight() {
    return content.height() + frame.inset().down();
  }

  double baseline() {
    return contentY + content.baseline();
  }

  double lastBaseline() {
    return contentY + content.lastBaseline();
  }

  /** How far it and what overflows it reach from its own corner. */
  double reachAcross() {
    return box.clips ? width : Math.max(width, frame.inset().left() + content.right());
  }

  double reachDown() {
    return box.clips ? height : Math.max(height, contentY + content.bottom());
  }

  boolean mayMove() {
    return box.moves || content.moves();
  }
}
