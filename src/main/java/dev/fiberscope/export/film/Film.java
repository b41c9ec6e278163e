package dev.fiberscope.export.film;

import dev.fiberscope.export.video.ChapterMark;
import dev.fiberscope.picture.BoardState;
import dev.fiberscope.story.Card;
import dev.fiberscope.story.Quote;
import dev.fiberscope.story.pace.Pacing.Beat;
import dev.fiberscope.trace.Bisection;
import java.util.ArrayList;
import java.util.List;

/** What is on screen at each second of a video. Making one reads the traces. Immutable. */
public final class Film {
  private final List<FilmSegment> segments = new ArrayList<>();
  private final double speed;

  /** When each passage starts at normal speed, and lastly when the film ends. */
  private final double[] starts;

  public Film(List<FilmRun> filmRuns, Direction direction, Cut start, Cut end) {
    if (start.isAfter(end)) {
      throw new ExportException("backwards");
    }
    speed = direction.speed();
    starts = new double[end.filmRun() - start.filmRun() + 2];
    for (int filmRun = start.filmRun(); filmRun <= end.filmRun(); filmRun++) {
      var segment =
          new FilmSegment(
              filmRuns.get(filmRun),
              direction,
              filmRun == start.filmRun() ? start : Cut.openingOf(filmRuns, filmRun),
              filmRun == end.filmRun() ? end : Cut.closingOf(filmRuns, filmRun));
      starts[segments.size() + 1] = starts[segments.size()] + segment.duration();
      segments.add(segment);
    }
  }

  /** The picture at a cut, with the words of a chapter that begins there. */
  public static BoardState still(
      List<FilmRun> filmRuns, Direction direction, Cut cut, double fraction) {
    FilmRun filmRun = filmRuns.get(cut.filmRun());
    boolean onCard = cut.card() > 0 && filmRun.cards().get(cut.card() - 1).step() == cut.step();
    Cut start = onCard ? new Cut(cut.filmRun(), cut.step(), cut.card() - 1) : cut;
    return new FilmSegment(filmRun, direction, start, cut).opening(fraction);
  }

  public double duration() {
    return starts[segments.size()] / speed;
  }

  public BoardState showingAt(double seconds) {
    double time = seconds * speed;
    int segment = Bisection.first(segments.size() - 1, index -> starts[index + 1] > time);
    return segments.get(segment).showingAt(time - starts[segment]);
  }

  /** The words that stay up for long enough to be read. */
  public List<Cue> cues() {
    List<Cue> cues = new ArrayList<>();
    for (int segment = 0; segment < segments.size(); segment++) {
      for (Beat beat : segments.get(segment).beats().filter(Beat::told).toList()) {
        cues.add(
            new Cue(
                secondsOf(segment, beat.start()),
                secondsOf(segment, beat.end()),
                segments.get(segment).captionOf(beat).spoken()));
      }
    }
    return cues;
  }

  /** The chapters, which cover the whole film if there are any. */
  public List<ChapterMark> chapters() {
    List<ChapterMark> marks = new ArrayList<>();
    for (int segment = 0; segment < segments.size(); segment++) {
      for (Beat beat : segments.get(segment).beats().toList()) {
        Card card = beat.card();
        if (card != null) {
          double start = marks.isEmpty() ? 0 : secondsOf(segment, beat.start());
          if (!marks.isEmpty()) {
            ChapterMark last = marks.removeLast();
            marks.add(new ChapterMark(last.start(), start, last.title()));
          }
          String title = Quote.printable(card.title().replace("`", "")).strip();
          marks.add(new ChapterMark(start, duration(), title));
        }
      }
    }
    return marks;
  }

  private double secondsOf(int segment, double secondsIn) {
    return (starts[segment] + secondsIn) / speed;
  }
}
