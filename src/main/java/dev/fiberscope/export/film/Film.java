package dev.fiberscope.export.film;

import dev.fiberscope.export.ExportException;
import dev.fiberscope.export.video.ChapterMark;
import dev.fiberscope.story.Card;
import dev.fiberscope.story.Quote;
import dev.fiberscope.story.pace.Pacing.Beat;
import dev.fiberscope.trace.Bisection;
import dev.fiberscope.ui.board.Caption;
import dev.fiberscope.ui.board.Showing;
import java.util.ArrayList;
import java.util.List;

/** What is on screen at each second of a video. Making one reads the traces. Immutable. */
public final class Film {
  private final List<Passage> passages = new ArrayList<>();
  private final double speed;

  /** When each passage starts at normal speed, and lastly when the film ends. */
  private final double[] starts;

  public Film(List<Episode> episodes, Direction direction, Cut start, Cut end) {
    if (start.isAfter(end)) {
      throw new ExportException("backwards");
    }
    speed = direction.speed();
    starts = new double[end.episode() - start.episode() + 2];
    for (int episode = start.episode(); episode <= end.episode(); episode++) {
      var passage =
          new Passage(
              episodes.get(episode),
              direction,
              episode == start.episode() ? start : Cut.openingOf(episodes, episode),
              episode == end.episode() ? end : Cut.closingOf(episodes, episode));
      starts[passages.size() + 1] = starts[passages.size()] + passage.duration();
      passages.add(passage);
    }
  }

  /** The picture at a cut, with the words of a chapter that begins there. */
  public static Showing still(
      List<Episode> episodes, Direction direction, Cut cut, double fraction) {
    Episode episode = episodes.get(cut.episode());
    boolean onCard = cut.card() > 0 && episode.cards().get(cut.card() - 1).step() == cut.step();
    Cut start = onCard ? new Cut(cut.episode(), cut.step(), cut.card() - 1) : cut;
    return new Passage(episode, direction, start, cut).opening(fraction);
  }

  public double duration() {
    return starts[passages.size()] / speed;
  }

  public Showing showingAt(double seconds) {
    double time = seconds * speed;
    int passage = Bisection.first(passages.size() - 1, index -> starts[index + 1] > time);
    return passages.get(passage).showingAt(time - starts[passage]);
  }

  /** The words that stay up for long enough to be read. */
  public List<Cue> cues() {
    List<Cue> cues = new ArrayList<>();
    for (int passage = 0; passage < passages.size(); passage++) {
      for (Beat beat : passages.get(passage).beats().toList()) {
        Caption caption = passages.get(passage).captionAt(beat.start());
        double start = secondsOf(passage, beat.start());
        double end = secondsOf(passage, beat.end());
        if (beat.told()) {
          cues.add(new Cue(start, end, caption.text()));
        } else if (!cues.isEmpty() && continues(cues.getLast(), start, caption)) {
          cues.add(new Cue(cues.removeLast().start(), end, caption.text()));
        }
      }
    }
    return cues;
  }

  /** The chapters, which cover the whole film if there are any. */
  public List<ChapterMark> chapters() {
    List<ChapterMark> marks = new ArrayList<>();
    for (int passage = 0; passage < passages.size(); passage++) {
      for (Beat beat : passages.get(passage).beats().toList()) {
        Card card = beat.card();
        if (card != null) {
          double start = marks.isEmpty() ? 0 : secondsOf(passage, beat.start());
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

  private double secondsOf(int passage, double secondsIn) {
    return (starts[passage] + secondsIn) / speed;
  }

  private static boolean continues(Cue cue, double start, Caption caption) {
    return cue.end() == start && cue.text().equals(caption.text());
  }
}
