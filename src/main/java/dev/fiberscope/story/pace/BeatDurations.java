package dev.fiberscope.story.pace;

import dev.fiberscope.story.Card;
import dev.fiberscope.story.Language;
import dev.fiberscope.story.Panel;
import dev.fiberscope.story.narration.Narrator;
import dev.fiberscope.story.pace.BeatPicker.Pick;
import dev.fiberscope.story.pace.StepKind.Weight;
import dev.fiberscope.trace.state.Replay;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Decides how long each beat of playback lasts. All lengths are in seconds. */
final class BeatDurations {
  /** How long the picture takes to come to a step that is then held. */
  private static final double MOVE = 0.6;

  /** The same if something travels, or a chapter begins. */
  private static final double TRAVEL = 1.4;

  /** A step that is not held. One in which something travels gets twice as long. */
  private static final double GLIMPSE = 0.55;

  private static final double SHORTEST_GLIMPSE = 0.35;

  /** The share of a glimpse in which the picture moves. */
  private static final double MOVING_SHARE = 0.85;

  /** Chapters do the explaining, so nothing is told between two of them. */
  private static final Allowance BETWEEN_CHAPTERS = new Allowance(0, 7);

  private static final Allowance WHOLE_RUN = new Allowance(12, 55);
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
  record Length(int step, double move, double hold, boolean told, int card) {}

  /**
   * What a stretch of key steps may take, however long the run is.
   *
   * @param told how many steps are told in full, the weightiest first
   * @param seconds shared by the others
   */
  private record Allowance(int told, double seconds) {}

  private final Replay replay;
  private final Language language;
  private final Pacing.Detail detail;
  private final List<Length> lengths = new ArrayList<>();

  private BeatDurations(Replay replay, Language language, Pacing.Detail detail) {
    this.replay = replay;
    this.language = language;
    this.detail = detail;
  }

  /** With no {@code visible} panels, the scene and the program are taken to be on show. */
  static List<Length> of(
      Replay replay,
      Language language,
      Set<Panel> visible,
      Pacing.Detail detail,
      List<Card> cards,
      Pacing.Excerpt excerpt) {
    var beats = new BeatDurations(replay, language, detail);
    var picker = new BeatPicker(replay.trace(), detail);
    boolean byChapters = !cards.isEmpty() && detail == Pacing.Detail.KEY_STEPS;
    picker.skipThrough(excerpt.first());
    if (excerpt.first() >= 0 && (cards.isEmpty() || cards.getFirst().step() > excerpt.first())) {
      beats.tell(excerpt.first());
    }
    Set<Panel> usual =
        Panel.withParts(visible.isEmpty() ? Set.of(Panel.SCENE, Panel.PROGRAM) : visible);
    Set<Panel> panels = usual;
    for (int index = 0; index < cards.size(); index++) {
      Card card = cards.get(index);
      beats.add(picker.through(card.step(), panels), card.step(), byChapters);
      beats.lengths.add(
          new Length(
              card.step(),
              TRAVEL,
              reading(card.caption().spoken()) + (card.asks() ? THINKING : 0),
              true,
              index));
      panels = card.panels().isEmpty() ? usual : Panel.withParts(card.panels());
    }
    int last = excerpt.last();
    beats.add(picker.through(last, panels), last, byChapters);
    if (beats.lengths.isEmpty() || beats.lengths.getLast().step() < last) {
      if (byChapters) {
        beats.glimpse(last, 2 * GLIMPSE);
      } else {
        beats.tell(Math.max(0, last));
      }
    }
    return beats.lengths;
  }

  private void add(List<Pick> picks, int until, boolean byChapters) {
    picks.removeIf(pick -> pick.step() == until);
    Allowance allowance = byChapters ? BETWEEN_CHAPTERS : WHOLE_RUN;
    boolean all = detail == Pacing.Detail.EVERY_STEP;
    Set<Pick> told =
        picks.stream()
            .filter(pick -> all ? pick.fresh() : isNews(pick))
            .sorted(Comparator.comparing(Pick::weight).reversed())
            .limit(all ? picks.size() : allowance.told())
            .collect(Collectors.toSet());
    List<Pick> kept = all ? picks : thinned(picks, allowance.seconds() / SHORTEST_GLIMPSE);
    double each =
        all
            ? GLIMPSE
            : Math.clamp(allowance.seconds() / glimpsesOf(kept), SHORTEST_GLIMPSE, GLIMPSE);
    for (Pick pick : kept) {
      if (told.contains(pick)) {
        tell(pick.step());
      } else {
        glimpse(pick.step(), each * glimpsesOf(pick));
      }
    }
  }

  /** Where there are too many, the details go first, and then an even share of the repeats. */
  private List<Pick> thinned(List<Pick> picks, double room) {
    if (glimpsesOf(picks) <= room) {
      return picks;
    }
    List<Pick> main = picks.stream().filter(pick -> pick.weight() != Weight.DETAIL).toList();
    List<Pick> pool = glimpsesOf(main) < room / 4 ? picks : main;
    int stride = (int) Math.ceil(glimpsesOf(pool) / room);
    return IntStream.range(0, pool.size())
        .filter(
            index ->
                index % stride == 0
                    || isNews(pool.get(index))
                    || (stride < 4 && pool.get(index).weight() == Weight.HEADLINE))
        .mapToObj(pool::get)
        .toList();
  }

  private static boolean isNews(Pick pick) {
    return pick.fresh() && pick.weight().compareTo(Weight.KEY) >= 0;
  }

  private double glimpsesOf(List<Pick> picks) {
    return picks.stream().mapToDouble(this::glimpsesOf).sum();
  }

  /** The stack rests empty at the host's turn, however fast the steps around it go. */
  private double glimpsesOf(Pick pick) {
    return replay.trace().isTurn(pick.step())
        ? 3
        : StepPanels.moves(replay.trace().event(pick.step())) ? 2 : 1;
  }

  private void tell(int step) {
    boolean travels = step < replay.trace().size() && StepPanels.moves(replay.trace().event(step));
    lengths.add(
        new Length(
            step,
            travels ? TRAVEL : MOVE,
            reading(Narrator.sentence(replay, step, language)),
            true,
            -1));
  }

  private void glimpse(int step, double seconds) {
    double move = seconds * (replay.trace().isTurn(step) ? 0.35 : MOVING_SHARE);
    lengths.add(new Length(step, move, seconds - move, false, -1));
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
