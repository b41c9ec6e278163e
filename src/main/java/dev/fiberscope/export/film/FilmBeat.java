package dev.fiberscope.export.film;

import dev.fiberscope.story.Card;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The picture moves from {@code start} to {@code arrival}, and is then still. They are seconds of a
 * film.
 *
 * @param chapter the number of the current one, as {@link Cut} counts them; 0 before the film's
 *     first
 * @param card the chapter's, if this beat begins one
 * @param stops whether a clicker stops at it
 * @param real whether it plays in real time, and so may change up to its end
 */
public record FilmBeat(
    double start,
    double arrival,
    double end,
    int chapter,
    @Nullable Card card,
    boolean stops,
    boolean real) {
  /** Keeps a time inside its beat, whichever way the sums of seconds were rounded. */
  private static final double MARGIN = 1e-6;

  /** The second at which it is so far through its move. At 1 it is at rest. */
  public double at(double share) {
    return Math.min(start + share * (arrival - start) + MARGIN, end - MARGIN);
  }

  /** Itself, or in real time a row of beats that each move for about so long. */
  public Stream<FilmBeat> split(double seconds) {
    int pieces = Math.max(1, (int) ((end - start) / seconds + MARGIN));
    double each = (end - start) / pieces;
    return !real
        ? Stream.of(this)
        : IntStream.range(0, pieces)
            .mapToObj(
                piece -> {
                  double until = start + (piece + 1) * each;
                  return new FilmBeat(
                      until - each,
                      until,
                      until,
                      chapter,
                      piece == 0 ? card : null,
                      stops && piece == 0,
                      true);
                });
  }
}
