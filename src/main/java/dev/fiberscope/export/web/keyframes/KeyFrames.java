package dev.fiberscope.export.web.keyframes;

import dev.fiberscope.export.film.ExportException;
import dev.fiberscope.export.film.Film;
import dev.fiberscope.export.film.FilmBeat;
import dev.fiberscope.export.font.FontSubsets;
import dev.fiberscope.export.text.Clock;
import dev.fiberscope.export.video.FrameSize;
import dev.fiberscope.picture.BoardState;
import dev.fiberscope.picture.Composer;
import dev.fiberscope.picture.Picture;
import dev.fiberscope.picture.draw.Mark;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** Composes the key frames of some films at some sizes, and packs them. */
public final class KeyFrames {
  /** Key frames in a second of movement. */
  private static final int RATE = 12;

  /** At real pace it matters just when a letter appears. */
  private static final int REAL_RATE = 30;

  /** The seconds of real pace that make one move, and one step in the player. */
  private static final double REAL_BEAT = 1;

  private static final int MOST_FRAMES = 15_000;

  /** What {@code keyframes.js} needs to tell the moves apart. There is a timing for each film. */
  record Tracks(List<?> timings, List<FrameSize> sizes) {}

  private final List<Film> films;
  private final List<FrameSize> sizes;
  private final int frames;

  /** Refuses films that are too long for a page. They are one film in different languages. */
  public KeyFrames(List<Film> films, List<FrameSize> sizes) {
    this.films = films;
    this.sizes = sizes;
    frames = sizes.size() * films.stream().mapToInt(KeyFrames::framesOf).sum();
  }

  /** Each of these gets a move. */
  public static List<FilmBeat> beatsOf(Film film) {
    return film.beats().stream().flatMap(beat -> beat.split(REAL_BEAT)).toList();
  }

  /** How many it composes in all. */
  public int frames() {
    return frames;
  }

  /**
   * Composes on every core.
   *
   * @param letters those that the page needs besides its pictures'
   * @param composed hears, on any thread, of each number of frames that has been composed
   */
  public byte[] pack(List<?> timings, FontSubsets letters, IntConsumer composed)
      throws IOException, InterruptedException {
    ExecutorService threads =
        Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
    try {
      List<List<Future<List<Move>>>> tracks =
          sizes.stream()
              .map(
                  size ->
                      films.stream()
                          .map(film -> threads.submit(() -> movesOf(film, size, composed)))
                          .toList())
              .toList();
      var writer = new KeyFrameWriter();
      for (List<Future<List<Move>>> languages : tracks) {
        List<Iterator<Move>> alike = new ArrayList<>();
        for (Future<List<Move>> track : languages) {
          alike.add(track.get().iterator());
        }
        while (alike.stream().anyMatch(Iterator::hasNext)) {
          alike.stream().filter(Iterator::hasNext).forEach(moves -> writer.add(moves.next()));
        }
      }
      return writer.finish(new Tracks(timings, sizes), letters);
    } catch (ExecutionException failure) {
      throw new ExportException("drawing", String.valueOf(failure.getCause()));
    } finally {
      threads.shutdownNow();
      threads.close();
    }
  }

  private static List<Move> movesOf(Film film, FrameSize size, IntConsumer composed)
      throws InterruptedException {
    List<Move> moves = new ArrayList<>();
    List<Figure> last = List.of();
    for (FilmBeat beat : beatsOf(film)) {
      if (Thread.interrupted()) {
        throw new InterruptedException();
      }
      BoardState rest = film.showingAt(beat.at(1));
      Picture resting = Composer.compose(rest, size.width(), size.height());
      // Spots are used only at rest, and cost least if they are there all along.
      List<Figure> spots =
          resting
              .spots()
              .filter(spot -> spot.box().width() > 0)
              .flatMap(
                  spot ->
                      Figure.of(
                          spot,
                          rest.look().language(),
                          resting.voice().drawing().spots().contains(spot))
                          .stream())
              .toList();
      List<List<Figure>> frames = new ArrayList<>(List.of(last));
      for (BoardState state : keyFramesOf(film, beat)) {
        Picture picture =
            state.equals(rest) ? resting : Composer.compose(state, size.width(), size.height());
        last = new ArrayList<>(spots);
        for (Mark mark : picture.marks()) {
          last.add(Figure.of(mark));
        }
        frames.add(last);
      }
      moves.add(Move.through(frames));
      composed.accept(frames.size() - 1);
    }
    return moves;
  }

  private static int framesOf(Film film) {
    int frames = 0;
    for (FilmBeat beat : beatsOf(film)) {
      frames += keyFramesOf(film, beat).size();
      if (frames > MOST_FRAMES) {
        throw new ExportException(
            "too-long", Clock.brief(film.duration()), Clock.brief(beat.start()));
      }
    }
    return frames;
  }

  /** They are evenly spaced, from its start to its rest. */
  private static List<BoardState> keyFramesOf(Film film, FilmBeat beat) {
    // Lengths that differ only by rounding must give both languages the same frames.
    int gaps =
        Math.max(
            1,
            (int)
                Math.rint(
                    (beat.arrival() - beat.start()) * (beat.real() ? REAL_RATE : RATE) - 0.01));
    List<BoardState> states =
        IntStream.rangeClosed(0, gaps)
            .mapToObj(frame -> film.showingAt(beat.at((double) frame / gaps)))
            .toList();
    return states.stream().allMatch(states.getFirst()::equals) ? states.subList(0, 2) : states;
  }
}
