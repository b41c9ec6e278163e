package dev.fiberscope.story.pace;

import dev.fiberscope.story.Card;
import dev.fiberscope.story.Language;
import dev.fiberscope.story.Panel;
import dev.fiberscope.story.narration.Narrator;
import dev.fiberscope.story.pace.BeatPicker.Pick;
import dev.fiberscope.trace.state.Replay;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Decides how long each beat of playback lasts. All lengths are in seconds. */
final class BeatDurations {
  /** How long the picture takes to move to a step that is then held. */
  static final double MOVE = 0.5;

  private static final double GLIMPSE = 0.5;
  private static final double SHORTEST_GLIMPSE = 0.3;
  private static final double LONGEST_GLIMPSE = 0.9;

  /** Chapters do the explaining, so little is told between two of them. */
  private static final Allowance BETWEEN_CHAPTERS =
      new Allowance(1, StepKind.Weight.HEADLINE, 6, LONGEST_GLIMPSE);

  private static final Allowance WHOLE_RUN = new Allowance(14, StepKind.Weight.KEY, 50, GLIMPSE);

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

  /**
   * What a stretch of key steps may take, however long the run is.
   *
   * @param told how many steps are told in full, the weightiest first
   * @param seconds shared by the others, of which none takes longer than {@code glimpse}
   */
  private record Allowance(int told, StepKind.Weight toldFrom, double seconds, double glimpse) {}

  private final Replay replay;
  private final Language language;
  private final Pacing.Detail detail;
  private final List<Length> lengths = new ArrayList<>();

  private BeatDurations(Replay replay, Language language, Pacing.Detail detail) {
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
    var score = new BeatDurations(replay, language, detail);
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
    if (detail == Pacing.Detail.KEY_STEPS) {
      add(picks, byChapters ? BETWEEN_CHAPTERS : WHOLE_RUN);
      return;
    }
    for (Pick pick : picks) {
      if (pick.fresh()) {
        tell(pick.step());
      } else {
        glimpse(pick.step(), GLIMPSE);
      }
    }
  }

  private void add(List<Pick> picks, Allowance allowance) {
    Set<Pick> told =
        picks.stream()
            .filter(pick -> pick.fresh() && pick.weight().compareTo(allowance.toldFrom()) >= 0)
            .sorted(Comparator.comparing(Pick::weight).reversed())
            .limit(allowance.told())
            .collect(Collectors.toSet());
    List<Pick> kept = thinned(picks, (int) (allowance.seconds() / SHORTEST_GLIMPSE));
    double each =
        Math.clamp(allowance.seconds() / kept.size(), SHORTEST_GLIMPSE, allowance.glimpse());
    for (Pick pick : kept) {
      if (told.contains(pick)) {
        tell(pick.step());
      } else {
        glimpse(pick.step(), each);
      }
    }
  }

  /** Where there are too many, the details go first, and then an even share of the repeats. */
  private static List<Pick> thinned(List<Pick> picks, int room) {
    if (picks.size() <= room) {
      return picks;
    }
    List<Pick> main =
        picks.stream().filter(pick -> pick.weight() != StepKind.Weight.DETAIL).toList();
    List<Pick> pool = main.size() < room / 4 ? picks : main;
    int stride = Math.ceilDiv(pool.size(), room);
    return IntStream.range(0, pool.size())
        .filter(index -> index % stride == 0 || isNews(pool.get(index)))
        .mapToObj(pool::get)
        .toList();
  }

  private static boolean isNews(Pick pick) {
    return pick.fresh() && pick.weight() != StepKind.Weight.DETAIL;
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
