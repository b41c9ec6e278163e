package dev.fiberscope.story.pace;

import dev.fiberscope.story.Card;
import dev.fiberscope.story.Language;
import dev.fiberscope.story.Moment;
import dev.fiberscope.story.Panel;
import dev.fiberscope.story.Words;
import dev.fiberscope.trace.Bisection;
import dev.fiberscope.trace.state.Replay;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Maps playback time, in seconds at normal speed, to the steps of a run and back. Playback is a row
 * of beats, each of which moves to a step and then holds. Immutable.
 *
 * <p>With cards, playback begins at the first: the beats that lead up to it lie before second 0.
 */
public final class Pacing {

  /** Which steps get a beat. */
  public enum Detail {
    KEY_STEPS,
    EVERY_STEP;

    public String title(Language language) {
      return Words.of("story", language).get("detail." + Words.keyOf(this));
    }
  }

  /**
   * The picture moves to {@code step} from {@code start} to {@code arrival}, and is then still.
   *
   * @param told whether it lasts long enough to read: its card if it has one, or else its sentence
   */
  public record Beat(
      int step, double start, double arrival, double end, boolean told, @Nullable Card card) {}

  /** A part of a run, from one step to another, for someone who has not seen the rest. */
  public record Excerpt(int first, int last) {}

  private final List<Card> cards;
  private final int firstBeat;
  private final int[] cardBeats;
  private final int[] steps;
  private final double[] starts;
  private final double[] moves;
  private final BitSet told = new BitSet();

  private Pacing(List<BeatDurations.Length> lengths, List<Card> cards, boolean fromFirstCard) {
    this.cards = cards;
    cardBeats = new int[cards.size()];
    steps = new int[lengths.size()];
    starts = new double[lengths.size() + 1];
    moves = lengths.stream().mapToDouble(BeatDurations.Length::move).toArray();
    for (int beat = 0; beat < steps.length; beat++) {
      BeatDurations.Length length = lengths.get(beat);
      steps[beat] = length.step();
      starts[beat + 1] = starts[beat] + length.move() + length.hold();
      told.set(beat, length.told());
      if (length.card() >= 0) {
        cardBeats[length.card()] = beat;
      }
    }
    firstBeat = fromFirstCard && !cards.isEmpty() ? cardBeats[0] : 0;
    double origin = starts[firstBeat];
    Arrays.setAll(starts, beat -> starts[beat] - origin);
  }

  public static Pacing of(Replay replay, Language language, Set<Panel> visible, Detail detail) {
    return of(replay, language, visible, detail, List.of());
  }

  /** The pace of a run with chapters, whose cards are played in the order of their steps. */
  public static Pacing of(
      Replay replay, Language language, Set<Panel> visible, Detail detail, List<Card> cards) {
    List<Card> ordered = cards.stream().sorted(Comparator.comparingInt(Card::step)).toList();
    var whole = new Excerpt(-1, replay.trace().size() - 1);
    return new Pacing(
        BeatDurations.of(replay, language, visible, detail, ordered, whole), ordered, true);
  }

  /** The pace of an excerpt, whose ends are both held. Its cards lie within it, in order. */
  public static Pacing ofExcerpt(
      Replay replay,
      Language language,
      Set<Panel> visible,
      Detail detail,
      List<Card> cards,
      Excerpt excerpt) {
    return new Pacing(
        BeatDurations.of(replay, language, visible, detail, cards, excerpt), cards, false);
  }

  public double duration() {
    return starts[steps.length];
  }

  public Moment momentAt(double seconds) {
    int index = indexAt(seconds);
    Beat beat = beat(index);
    if (index == 0 || index == firstBeat || seconds >= beat.arrival()) {
      return Moment.at(beat.step());
    }
    double fraction = (seconds - beat.start()) / (beat.arrival() - beat.start());
    return new Moment(steps[index - 1], beat.step(), fraction);
  }

  public Beat beatAt(double seconds) {
    return beat(indexAt(seconds));
  }

  /** When the picture comes to rest at a step; for a step with no beat, when playback passes it. */
  public double secondsAt(int step) {
    int index = Bisection.first(steps.length, beat -> steps[beat] >= step);
    return index < steps.length && steps[index] == step ? beat(index).arrival() : starts[index];
  }

  /** The beats from second 0 on. */
  public Stream<Beat> beats() {
    return IntStream.range(firstBeat, steps.length).mapToObj(this::beat);
  }

  /** The cards, in the order in which they play. */
  public List<Card> cards() {
    return cards;
  }

  /** The beat that shows the card at this index of {@link #cards}. */
  public Beat beatOfCard(int index) {
    return beat(cardBeats[index]);
  }

  /** The index of the chapter that is current, or -1 if none has begun. */
  public int cardIndexAt(double seconds) {
    int index = indexAt(seconds);
    return Bisection.first(cardBeats.length, card -> cardBeats[card] > index) - 1;
  }

  private int indexAt(double seconds) {
    return Math.max(0, Bisection.first(steps.length, beat -> starts[beat] > seconds) - 1);
  }

  private Beat beat(int index) {
    double start = starts[index];
    double end = starts[index + 1];

    int card = Arrays.binarySearch(cardBeats, index);
    return new Beat(
        steps[index],
        start,
        start + moves[index],
        end,
        told.get(index),
        card < 0 ? null : cards.get(card));
  }
}
