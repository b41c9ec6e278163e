package dev.fiberscope.story;

import dev.fiberscope.story.BeatPicker.Pick;
import dev.fiberscope.trace.state.Replay;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;

/** Decides how long each beat of playback lasts. All lengths are in seconds. */
final class Score {
  /** How long the picture takes to move to a step that is then held. */
  static final double MOVE = 0.5;

  private static final double GLIMPSE = 0.5;
  private static final double SHORTEST_GLIMPSE = 0.3;
  private static final double LONGEST_GLIMPSE = 0.9;

  /** What the steps between two chapters may take, besides the one that is told in full. */
  private static final double BETWEEN_CHAPTERS = 6;

  private static final double THINKING = 3;
  private static final double SHORTEST_HOLD = 1;

  /** A little above the pace of subtitles, since names and numbers repeat those on screen. */
  private static final double LETTERS_A_SECOND = 22;

  /** A Korean syllable takes about as long to read as this many Latin letters. */
  private static final double SYLLABLE = 1.8;

  /**
   * One move and hold.
   *
   * @param told whether it is held for long enough to read its sentence or card
   * @param card the index of the card that it shows, or -1
   */
  record Length(int step, double seconds, boolean told, int card) {}

  private final Replay replay;
  private final Language language;
  private final Pacing.Detail detail;
  private final List<Length> lengths = new ArrayList<>();

  private Score(Replay replay, Language language, Pacing.Detail detail) {
    this.replay = replay;
    this.language = language;
    this.detail = detail;
  }

  static List<Length> of(
      Replay replay,
      Language language,
      Set<Panel> visible,
      Pacing.Detail detail,
      List<Card> cards,
      Pacing.Excerpt excerpt) {
    var score = new Score(replay, language, detail);
    var picker = new BeatPicker(replay.trace(), detail);
    boolean byChapters = !cards.isEmpty() && detail == Pacing.Detail.KEY_STEPS;
    picker.skipThrough(excerpt.first());
    if (excerpt.first() >= 0 && (cards.isEmpty() || cards.getFirst().step() > excerpt.first())) {
      score.tell(excerpt.first());
    }
    Collection<Panel> panels = visible;
    for (int index = 0; index < cards.size(); index++) {
      Card card = cards.get(index);
      List<Pick> picks = picker.through(card.step(), panels);
      picks.removeIf(pick -> pick.step() == card.step());
      score.add(picks, byChapters);
      double seconds = MOVE + reading(card.text()) + (card.asks() ? THINKING : 0);
      score.lengths.add(new Length(card.step(), seconds, true, index));
      panels = card.panels().isEmpty() ? visible : card.panels();
    }
    int last = excerpt.last();
    List<Pick> picks = picker.through(last, panels);
    picks.removeIf(pick -> pick.step() == last);
    score.add(picks, byChapters);
    if (score.lengths.isEmpty() || score.lengths.getLast().step() < last) {
      if (byChapters) {
        score.glimpse(last, LONGEST_GLIMPSE);
      } else {
        score.tell(Math.max(0, last));
      }
    }
    return score.lengths;
  }

  private void add(List<Pick> picks, boolean byChapters) {
    if (byChapters) {
      addBetweenChapters(picks);
      return;
    }
    for (Pick pick : picks) {
      if (pick.fresh()
          && (detail == Pacing.Detail.EVERY_STEP || pick.weight() != Motif.Weight.DETAIL)) {
        tell(pick.step());
      } else {
        glimpse(pick.step(), pick.fresh() ? LONGEST_GLIMPSE : GLIMPSE);
      }
    }
  }

  /** Chapters do the explaining, so at most one step is told and the rest share a few seconds. */
  private void addBetweenChapters(List<Pick> picks) {
    int room = (int) (BETWEEN_CHAPTERS / SHORTEST_GLIMPSE);
    List<Pick> kept = picks;
    if (picks.size() > room) {
      kept = picks.stream().filter(pick -> pick.weight() != Motif.Weight.DETAIL).toList();
    }
    double each = Math.clamp(BETWEEN_CHAPTERS / kept.size(), SHORTEST_GLIMPSE, LONGEST_GLIMPSE);
    int stride = Math.ceilDiv(kept.size(), 2 * room);
    boolean told = false;
    for (int index = 0; index < kept.size(); index++) {
      Pick pick = kept.get(index);
      if (!told && pick.fresh() && pick.weight() == Motif.Weight.HEADLINE) {
        told = true;
        tell(pick.step());
      } else if (index % stride == 0) {
        glimpse(pick.step(), each);
      }
    }
  }

  private void tell(int step) {
    double seconds = MOVE + reading(Narrator.sentence(replay, step, language));
    lengths.add(new Length(step, seconds, true, -1));
  }

  private void glimpse(int step, double seconds) {
    lengths.add(new Length(step, seconds, false, -1));
  }

  private static double reading(String text) {
    double letters =
        text.codePoints()
            .filter(letter -> letter != '`')
            .mapToDouble(letter -> letter >= '가' && letter <= '힣' ? SYLLABLE : 1)
            .sum();
    return Math.max(SHORTEST_HOLD, letters / LETTERS_A_SECOND);
  }
}
