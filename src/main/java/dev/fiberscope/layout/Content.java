package dev.fiberscope.layout;

import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * What is in a box once it is laid out, from the corner of its content.
 *
 * @param baseline that of its first line, or NaN if it has none
 */
record Content(
    List<Piece> pieces,
    double height,
    double baseline,
    double lastBaseline,
    double right,
    double bottom,
    boolean moves) {
  static final Content NONE = of(List.of(), 0, Double.NaN, Double.NaN);

  static Content of(List<Piece> pieces, double height, double baseline, double lastBaseline) {
    double right = 0;
    double bottom = 0;
    boolean moves = false;
    for (Piece piece : pieces) {
      right = Math.max(right, piece.x() + piece.reachAcross());
      bottom = Math.max(bottom, piece.y() + piece.reachDown());
      moves |= piece.mayMove();
    }
    return new Content(pieces, height, baseline, lastBaseline, right, bottom, moves);
  }

  /** With the baselines of the first and the last piece that have one. */
  static Content of(List<Piece> pieces, double height) {
    return of(
        pieces,
        height,
        firstOf(pieces, Piece::baseline),
        firstOf(pieces.reversed(), Piece::lastBaseline));
  }

  private static double firstOf(List<Piece> pieces, ToDoubleFunction<Piece> baseline) {
    for (Piece piece : pieces) {
      if (piece.box().isInFlow() && !Double.isNaN(baseline.applyAsDouble(piece))) {
        return piece.y() + baseline.applyAsDouble(piece);
      }
    }
    return Double.NaN;
  }
}
