package dev.fiberscope.export.film;

import dev.fiberscope.story.Card;
import dev.fiberscope.story.Moment;
import dev.fiberscope.story.Panel;
import dev.fiberscope.story.narration.Narrator;
import dev.fiberscope.story.pace.Pacing;
import dev.fiberscope.story.pace.Pacing.Beat;
import dev.fiberscope.ui.board.Board;
import dev.fiberscope.ui.board.BoardState;
import dev.fiberscope.ui.board.Caption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The part of an episode that is in a film. Its seconds count from its own start, at normal speed.
 */
final class FilmSegment {
  private final FilmRun filmRun;
  private final Direction direction;
  private final Set<Panel> openingPanels;
  private final int openingCard;
  private final int firstCard;
  private final Pacing pacing;
  private final Map<List<Panel>, Set<Panel>> fitting = new HashMap<>();

  FilmSegment(FilmRun filmRun, Direction direction, Cut start, Cut end) {
    this.filmRun = filmRun;
    this.direction = direction;
    boolean opensOnCard =
        start.card() < end.card() && filmRun.cards().get(start.card()).step() == start.step();
    firstCard = start.card();
    openingCard = opensOnCard ? firstCard : firstCard - 1;
    openingPanels = panels(openingCard < 0 ? List.of() : filmRun.cards().get(openingCard).panels());
    List<Card> cards =
        filmRun.cards().subList(start.card(), end.card()).stream().map(this::withPanels).toList();
    pacing =
        Pacing.ofExcerpt(
            filmRun.prepared().replay(),
            direction.look().language(),
            openingPanels,
            direction.detail(),
            cards,
            new Pacing.Excerpt(start.step(), end.step()));
  }

  double duration() {
    return pacing.duration();
  }

  Stream<Beat> beats() {
    return pacing.beats();
  }

  BoardState showingAt(double seconds) {
    return showing(pacing.momentAt(seconds), seconds);
  }

  /** The opening picture, caught on its way from the step before. */
  BoardState opening(double fraction) {
    int step = pacing.beatAt(0).step();
    return showing(fraction < 1 ? new Moment(step - 1, step, fraction) : Moment.at(step), 0);
  }

  /** A chapter's words stay up through steps that pass too quickly to be read. */
  Caption captionAt(double seconds) {
    Beat beat = pacing.beatAt(seconds);
    int chapter = pacing.cardIndexAt(seconds);
    if (chapter < 0 || (beat.told() && beat.card() == null)) {
      return new Caption(
          "",
          Narrator.sentence(filmRun.prepared().replay(), beat.step(), direction.look().language()));
    }
    Card card = pacing.cards().get(chapter);
    return new Caption(card.title(), card.text());
  }

  private BoardState showing(Moment moment, double seconds) {
    int chapter = pacing.cardIndexAt(seconds);
    return new BoardState(
        filmRun.prepared(),
        moment,
        chapter < 0 ? openingPanels : Set.copyOf(pacing.cards().get(chapter).panels()),
        direction.captions().inPicture() ? captionAt(seconds) : new Caption("", ""),
        direction.look(),
        Card.asksFrom(filmRun.cards(), chapter < 0 ? openingCard : firstCard + chapter));
  }

  private Card withPanels(Card card) {
    List<Panel> panels = List.copyOf(panels(card.panels()));
    return new Card(card.step(), card.title(), card.text(), panels, card.asks());
  }

  private Set<Panel> panels(List<Panel> ofChapter) {
    if (!direction.panels().isEmpty()) {
      return direction.panels();
    }
    return fitting.computeIfAbsent(
        ofChapter,
        wanted ->
            Board.fittingPanels(
                filmRun.prepared(),
                wanted,
                direction.size().width(),
                direction.size().height(),
                direction.look()));
  }
}
