package dev.fiberscope.story.pace;

import dev.fiberscope.story.Card;
import dev.fiberscope.story.Language;
import dev.fiberscope.story.Moment;
import dev.fiberscope.story.Pace;
import dev.fiberscope.story.Panel;
import dev.fiberscope.story.Slide;
import dev.fiberscope.story.markdown.OneLine;
import dev.fiberscope.story.pace.Length.Way;
import dev.fiberscope.trace.Trace;
import dev.fiberscope.trace.state.Replay;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Lays a run's chapters end to end, each with the steps that lead on from it. All lengths are in
 * seconds.
 */
final class ChapterBeats {
  private static final double FADE = 0.5;
  private static final double THINKING = 3;
  private static final double SHORTEST_SLIDE = 2.5;

  /** A beat with no length could not be sought. */
  private static final double INSTANT = 0.001;

  /**
   * For the last picture at real pace: as long as a frame of a video, or long enough to look at.
   */
  private static final double LAST_FRAME = 0.04;

  private static final double LAST_LOOK = 1;

  /** The share of a chapter's set length that its steps may take. */
  private static final double FOR_STEPS = 0.4;

  private final Trace trace;
  private final Pacing.Detail detail;
  private final List<Card> cards;
  private final Pacing.Excerpt excerpt;
  private final Set<Panel> usual;
  private final List<Length> lengths = new ArrayList<>();
  private final BeatDurations steps;

  /** With no {@code visible} panels, the scene and the program are taken to be on show. */
  ChapterBeats(
      Replay replay,
      Language language,
      Set<Panel> visible,
      Pacing.Detail detail,
      List<Card> cards,
      Pacing.Excerpt excerpt) {
    this.trace = replay.trace();
    this.detail = detail;
    this.cards = cards;
    this.excerpt = excerpt;
    usual = Panel.withParts(visible.isEmpty() ? Set.of(Panel.SCENE, Panel.PROGRAM) : visible);
    steps = new BeatDurations(replay, language, detail.everyStep(), !cards.isEmpty(), lengths);
  }

  List<Length> lengths() {
    leadIn();
    for (int index = 0; index < cards.size(); index++) {
      int first = lengths.size();
      hold(index);
      int held = lengths.size();
      leadOn(index);
      double seconds = cards.get(index).timing().seconds();
      if (seconds > 0) {
        fit(lengths.subList(first, held), lengths.subList(held, lengths.size()), seconds);
      }
    }
    return lengths;
  }

  /** What comes before the first card, or all there is if there are none. */
  private void leadIn() {
    int first = excerpt.first();
    Pace pace = paceOf(excerpt.pace());
    steps.skipTo(first);
    if (trace.size() == 0) {
      steps.tell(0);
    } else if (!cards.isEmpty() && cards.getFirst().step() <= first) {
      return;
    } else if (pace.isReal()) {
      lengths.add(
          new Length(timed(Math.max(0, first), excerpt.start()), Way.GLIDE, 0, INSTANT, false, -1));
      if (cards.isEmpty()) {
        playOut(pace, false);
      } else {
        playReal(placeOf(cards.getFirst()), pace);
      }
    } else {
      if (first >= 0) {
        steps.tell(first);
      }
      steps.play(
          cards.isEmpty() ? excerpt.last() : cards.getFirst().step(),
          usual,
          Double.MAX_VALUE,
          cards.isEmpty());
    }
  }

  /** The beats in which a card is read: one, and one more for each piece of its slide. */
  private void hold(int index) {
    Card card = cards.get(index);
    boolean cut = card.isSlide() || (index > 0 && !card.follows(cards.get(index - 1)));
    boolean real =
        paceOf(card.timing().pace()).isReal()
            || (!lengths.isEmpty() && lengths.getLast().way() == Way.REAL);
    Moment place = real && !card.isSlide() ? placeOf(card) : Moment.at(card.step());
    Slide slide = card.slide();
    List<String> pieces =
        slide == null ? List.of() : slide.pieces().stream().map(OneLine::of).toList();
    steps.skipTo(card.step());
    if (detail.pace().isReal() && slide == null && card.timing().seconds() == 0) {
      lengths.add(new Length(place, Way.GLIDE, 0, INSTANT, false, index));
      return;
    }
    double reading = BeatDurations.reading(card.caption().spoken()) + (card.asks() ? THINKING : 0);
    if (slide != null) {
      reading =
          Math.max(
              SHORTEST_SLIDE, reading - pieces.stream().mapToDouble(BeatDurations::reading).sum());
    }
    lengths.add(
        new Length(
            showing(place, pieces.isEmpty() ? Moment.WHOLE : 0),
            cut ? Way.CUT : Way.GLIDE,
            cut ? FADE : BeatDurations.TRAVEL,
            reading,
            true,
            index));
    for (int piece = 0; piece < pieces.size(); piece++) {
      lengths.add(
          new Length(
              showing(place, piece + 1),
              Way.CUT,
              FADE,
              BeatDurations.reading(pieces.get(piece)),
              false,
              -1));
    }
  }

  /** The steps from a card to the next or, if none follows it, to the end. */
  private void leadOn(int index) {
    Card card = cards.get(index);
    Card next = index + 1 < cards.size() ? cards.get(index + 1) : null;
    Pace pace = paceOf(card.timing().pace());
    boolean followed = next != null && next.follows(card);
    if (card.isSlide() || pace.cuts()) {
      return;
    }
    if (!pace.isReal()) {
      if (next == null || followed) {
        double set = card.timing().seconds();
        steps.play(
            next == null ? excerpt.last() : next.step(),
            card.panels().isEmpty() ? usual : Panel.withParts(card.panels()),
            set > 0 ? FOR_STEPS * set : Double.MAX_VALUE,
            next == null);
      }
    } else if (next != null && followed) {
      playReal(placeOf(next), pace);
    } else if (next == null) {
      playOut(pace, card.timing().pace().isReal() && excerpt.last() == trace.size() - 1);
    } else if (card.timing().pace().isReal()) {
      playReal(timed(trace.size() - 1, excerpt.runEnd()), pace);
      halt(Way.HALT, LAST_LOOK);
    }
  }

  private void playOut(Pace pace, boolean halts) {
    playReal(
        timed(
            excerpt.last(),
            excerpt.last() == trace.size() - 1 && excerpt.end() < 0
                ? excerpt.runEnd()
                : excerpt.end()),
        pace);
    halt(
        halts ? Way.HALT : Way.GLIDE, halts ? LAST_LOOK : excerpt.end() < 0 ? LAST_FRAME : INSTANT);
  }

  private void playReal(Moment to, Pace pace) {
    Moment from = lengths.getLast().rest();
    if (to.step() >= from.step() && to.time() > from.time()) {
      lengths.add(
          new Length(to, Way.REAL, (to.time() - from.time()) / 1000 / pace.share(), 0, false, -1));
    }
  }

  private void halt(Way way, double seconds) {
    if (lengths.getLast().way() == Way.REAL) {
      lengths.add(new Length(lengths.getLast().rest(), way, 0, seconds, false, -1));
    }
  }

  /** Makes a chapter last so long. Real pace is never hurried, so it may last longer. */
  private static void fit(List<Length> held, List<Length> after, double seconds) {
    double real =
        after.stream().filter(beat -> beat.way() == Way.REAL).mapToDouble(Length::seconds).sum();
    double played = after.stream().mapToDouble(Length::seconds).sum() - real;
    double left = Math.max(INSTANT, seconds - real);
    double allowed = Math.min(played, FOR_STEPS * left);
    double reading = held.stream().mapToDouble(Length::seconds).sum();
    after.replaceAll(beat -> beat.way() == Way.REAL ? beat : beat.scaled(allowed / played));
    held.replaceAll(beat -> beat.scaled((left - allowed) / reading));
  }

  /** A pace that is asked for the whole run comes before a chapter's own. */
  private Pace paceOf(Pace own) {
    return detail.pace().isReal() ? detail.pace() : own;
  }

  private Moment placeOf(Card card) {
    return timed(card.step(), card.step() == trace.size() - 1 ? excerpt.runEnd() : card.time());
  }

  private Moment timed(int step, double time) {
    return new Moment(step, step, 1, Math.max(time, trace.time(step)), Moment.WHOLE);
  }

  private static Moment showing(Moment place, int pieces) {
    return new Moment(place.step(), place.step(), 1, place.time(), pieces);
  }
}
