package dev.fiberscope.export.film;

import dev.fiberscope.picture.BoardState;
import dev.fiberscope.picture.BoardState.Speech;
import dev.fiberscope.picture.StageEffects;
import dev.fiberscope.picture.layout.Layout;
import dev.fiberscope.story.Caption;
import dev.fiberscope.story.Moment;
import dev.fiberscope.story.Panel;
import dev.fiberscope.story.pace.Pacing;
import dev.fiberscope.story.pace.Pacing.Beat;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The part of one run that is in a film. Its seconds count from its own start, at normal speed. */
final class FilmSegment {
  private final FilmRun filmRun;
  private final Direction direction;
  private final int firstCard;
  private final Pacing pacing;

  FilmSegment(FilmRun filmRun, Direction direction, Cut start, Cut end) {
    this.filmRun = filmRun;
    this.direction = direction;
    firstCard = start.card();
    List<Panel> opening = firstCard > 0 ? filmRun.cards().get(firstCard - 1).panels() : List.of();
    pacing =
        Pacing.ofExcerpt(
            filmRun.prepared().replay(),
            direction.look().language(),
            Set.copyOf(direction.panels().isEmpty() ? opening : direction.panels()),
            direction.detail(),
            filmRun.cards().subList(start.card(), end.card()),
            new Pacing.Excerpt(start.step(), end.step()));
  }

  double duration() {
    return pacing.duration();
  }

  Stream<Beat> beats() {
    return pacing.beats();
  }

  BoardState showingAt(double seconds) {
    return state(pacing.momentAt(seconds), seconds, direction.captions().inPicture());
  }

  /** The opening picture, caught on its way from the step before. */
  BoardState opening(double fraction) {
    int step = pacing.beatAt(0).step();
    return state(
        fraction < 1 ? new Moment(step - 1, step, fraction) : Moment.at(step),
        0,
        direction.captions().inPicture());
  }

  Caption captionOf(Beat beat) {
    return state(Moment.at(beat.step()), beat.start(), true).caption();
  }

  private BoardState state(Moment moment, double seconds, boolean speaks) {
    Speech speech =
        !speaks ? Speech.SILENT : pacing.beatAt(seconds).told() ? Speech.FULL : Speech.HEADLINE;
    return new BoardState(
        filmRun.prepared(),
        moment,
        filmRun.cards(),
        firstCard + pacing.cardIndexAt(seconds),
        Layout.of(Layout.Kind.STAGE, direction.panels()),
        speech,
        direction.look(),
        StageEffects.NONE);
  }
}
