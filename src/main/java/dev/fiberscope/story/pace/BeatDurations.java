package dev.fiberscope.story.pace;

import dev.fiberscope.story.Language;
import dev.fiberscope.story.Moment;
import dev.fiberscope.story.Panel;
import dev.fiberscope.story.narration.Narrator;
import dev.fiberscope.story.pace.BeatPicker.Pick;
import dev.fiberscope.story.pace.StepKind.Weight;
import dev.fiberscope.trace.state.Replay;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Decides how long the beats of a run's steps last. All lengths are in seconds. */
final class BeatDurations {
  /** How long the picture takes to come to a step that is then held. */
  private static final double MOVE = 0.6;

  /** The same if something travels, or a chapter begins. */
  static final double TRAVEL = 1.4;

  /** A step that is not held. One in which something travels gets twice as long. */
  private static final double GLIMPSE = 0.55;

  private static final double SHORTEST_GLIMPSE = 0.35;

  /** The share of a glimpse in which the picture moves. */
  private static final double MOVING_SHARE = 0.85;

  /** Chapters do the explaining, so nothing is told between two of them. */
  private static final Allowance BETWEEN_CHAPTERS = new Allowance(0, 7);

  private static final Allowance WHOLE_RUN = new Allowance(12, 55);

  private static final double SHORTEST_HOLD = 1;

  /** A little above the pace of subtitles, since names and numbers repeat those on screen. */
  private static final double LETTERS_A_SECOND = 22;

  /** A Korean syllable takes about as long to read as this many Latin letters. */
  private static final double SYLLABLE = 1.8;

  /**
   * What a stretch of key steps may take, however long the run is.
   *
   * @param told how many steps are told in full, the weightiest first
   * @param seconds shared by the others
   */
  private record Allowance(int told, double seconds) {}

  private final Replay replay;
  private final Language language;
  private final boolean all;
  private final boolean byChapters;
  private final BeatPicker picker;
  private final List<Length> lengths;

  /** It adds its beats to {@code lengths}. */
  BeatDurations(
      Replay replay,
      Language language,
      boolean everyStep,
      boolean hasChapters,
      List<Length> lengths) {
    this.replay = replay;
    this.language = language;
    this.all = everyStep;
    this.byChapters = hasChapters && !everyStep;
    this.picker = new BeatPicker(replay.trace(), everyStep);
    this.lengths = lengths;
  }

  /** Goes on from a step, whether it is a later or an earlier one. */
  void skipTo(int step) {
    picker.skipThrough(step);
  }

  /**
   * Plays up to a step, in about {@code mostSeconds} if that is less than usual.
   *
   * @param closes whether that step gets a beat too, since no card is there
   */
  void play(int until, Set<Panel> panels, double mostSeconds, boolean closes) {
    Allowance usual = byChapters ? BETWEEN_CHAPTERS : WHOLE_RUN;
    add(
        picker.through(until, panels),
        until,
        new Allowance(usual.told(), Math.min(usual.seconds(), mostSeconds)));
    if (closes && (lengths.isEmpty() || lengths.getLast().rest().step() < until)) {
      if (byChapters) {
        glimpse(until, 2 * GLIMPSE);
      } else {
        tell(until);
      }
    }
  }

  private void add(List<Pick> picks, int until, Allowance allowance) {
    picks.removeIf(pick -> pick.step() == until);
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

  void tell(int step) {
    boolean travels = step < replay.trace().size() && StepPanels.moves(replay.trace().event(step));
    lengths.add(
        new Length(
            Moment.at(step),
            Length.Way.GLIDE,
            travels ? TRAVEL : MOVE,
            reading(Narrator.sentence(replay, step, language)),
            true,
            -1));
  }

  private void glimpse(int step, double seconds) {
    double move = seconds * (replay.trace().isTurn(step) ? 0.35 : MOVING_SHARE);
    lengths.add(new Length(Moment.at(step), Length.Way.GLIDE, move, seconds - move, false, -1));
  }

  static double reading(String text) {
    double letters =
        text.codePoints()
            .filter(letter -> letter != '`')
            .mapToDouble(letter -> letter >= '가' && letter <= '힣' ? SYLLABLE : 1)
            .sum();
    return Math.max(SHORTEST_HOLD, letters / LETTERS_A_SECOND);
  }
}
