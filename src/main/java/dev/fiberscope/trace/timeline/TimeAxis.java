package dev.fiberscope.trace.timeline;

import dev.fiberscope.trace.Bisection;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * Lays virtual time along a line on which long idle stretches are shortened, so that bursts of work
 * seconds apart can be seen together. A busy millisecond is one unit long.
 */
public final class TimeAxis {
  /** An idle stretch is drawn no longer than this share of all the busy time. */
  private static final double GAP_SHARE = 0.05;

  /** A gap that would shrink by less than this factor is better seen at its true length. */
  private static final double WORTH_SHORTENING = 3;

  /** A stretch of time that is drawn evenly. A {@code shortened} one is idle. */
  public record Piece(double start, double end, double from, double to, boolean shortened) {}

  private final List<Piece> pieces = new ArrayList<>();

  public TimeAxis(List<Span> idle, double duration) {
    double busy = duration - idle.stream().mapToDouble(Span::duration).sum();
    // A run that only waits has nothing to make room for.
    double longestGap = busy < 1 ? duration : Math.max(2, busy * GAP_SHARE);
    for (Span gap : idle) {
      if (gap.duration() > WORTH_SHORTENING * longestGap) {
        extendEvenly(gap.start());
        pieces.add(new Piece(gap.start(), gap.end(), length(), length() + longestGap, true));
      }
    }
    extendEvenly(duration);
  }

  public double length() {
    return pieces.isEmpty() ? 0 : pieces.getLast().to;
  }

  /** The pieces that lie at least partly between two positions. */
  public List<Piece> piecesBetween(double from, double to) {
    return Collections.unmodifiableList(
        pieces.subList(indexOf(from, Piece::to), indexOf(to, Piece::to) + 1));
  }

  public double positionOf(double time) {
    Piece piece = pieces.get(indexOf(time, Piece::end));
    return piece.shortened
        ? rescale(time, piece.start, piece.end, piece.from, piece.to)
        : piece.from + time - piece.start;
  }

  public double timeAt(double position) {
    Piece piece = pieces.get(indexOf(position, Piece::to));
    return piece.shortened
        ? rescale(position, piece.from, piece.to, piece.start, piece.end)
        : piece.start + position - piece.from;
  }

  private void extendEvenly(double until) {
    double start = pieces.isEmpty() ? 0 : pieces.getLast().end;
    pieces.add(new Piece(start, until, length(), length() + until - start, false));
  }

  private int indexOf(double value, ToDoubleFunction<Piece> end) {
    return Math.min(
        pieces.size() - 1,
        Bisection.first(pieces.size(), index -> end.applyAsDouble(pieces.get(index)) >= value));
  }

  private static double rescale(
      double value, double low, double high, double newLow, double newHigh) {
    return newLow + (value - low) / (high - low) * (newHigh - newLow);
  }
}
