package dev.fiberscope.export.film;

import static dev.fiberscope.export.Samples.LESSON;
import static dev.fiberscope.export.Samples.PROGRAM;
import static dev.fiberscope.export.Samples.direction;
import static dev.fiberscope.export.Samples.step;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.fiberscope.export.ExportRequest.Moving;
import dev.fiberscope.export.ExportRequest.Still;
import dev.fiberscope.export.video.ChapterMark;
import dev.fiberscope.picture.BoardState;
import dev.fiberscope.picture.Composer;
import dev.fiberscope.story.Caption;
import dev.fiberscope.story.Moment;
import dev.fiberscope.story.Panel;
import java.util.List;
import org.junit.jupiter.api.Test;

class FilmTest {
  private static final Direction USUAL = direction(Captions.BURNT, 1);

  @Test
  void aRangeOpensAndClosesOnTheStepsThatItNames() {
    Film film = film("yield #1 @2", "done #1", PROGRAM);

    assertThat(film.showingAt(0).moment()).isEqualTo(Moment.at(step("yield #1 @2")));
    assertThat(film.showingAt(film.duration()).moment()).isEqualTo(Moment.at(step("done #1")));
    assertThat(film.duration()).isLessThan(film(null, null, PROGRAM).duration());
  }

  @Test
  void chaptersChooseThePanelsAndTheWords() {
    Film film = film(null, null, LESSON);
    List<ChapterMark> chapters = film.chapters();

    assertThat(chapters)
        .extracting(ChapterMark::title)
        .containsExactly("It runs", "양보; a=b", "$(done)");
    assertThat(chapters)
        .extracting(ChapterMark::start)
        .containsExactly(0.0, chapters.get(0).end(), chapters.get(1).end());
    assertThat(chapters.getLast().end()).isEqualTo(film.duration());
    BoardState second = film.showingAt(chapters.get(1).start() + 1.9);
    assertThat(Composer.compose(second, 1280, 720).panels().keySet())
        .containsExactly(Panel.TASK_QUEUE);
    assertThat(second.caption()).isEqualTo(new Caption("양보; a=b", "It yields."));
  }

  @Test
  void everyCueStaysLongEnoughToReadAndNoneOverlap() {
    double free = 0;
    List<Cue> cues = film(null, null, LESSON, PROGRAM).cues();
    for (Cue cue : cues) {
      assertThat(cue.start()).isGreaterThanOrEqualTo(free);
      assertThat(cue.text().replace("`", "").length() / (cue.end() - cue.start())).isLessThan(25);
      free = cue.end();
    }
    assertThat(cues).hasSizeGreaterThan(5);
  }

  @Test
  void aTalkNumbersItsChaptersAcrossItsRuns() {
    assertThat(film("chapter 3", "chapter 4", LESSON, LESSON).chapters())
        .extracting(ChapterMark::title)
        .containsExactly("$(done)", "It runs");
    assertThat(film("chapter 4 > yield #1 @2", "end", LESSON, LESSON).chapters())
        .extracting(ChapterMark::title)
        .containsExactly("$(done)");
    assertThat(film(null, null, LESSON, LESSON).duration())
        .isEqualTo(2 * film(null, null, LESSON).duration());
  }

  @Test
  void aRangeMayEndBeforeTheFirstChapter() {
    assertThat(film(null, "schedule #2", LESSON).showingAt(0).moment().step()).isZero();
  }

  @Test
  void speedShortensTheFilmAndItsCaptionsAlike() {
    Film usual = film(null, null, LESSON);
    Film quick =
        new Moving(null, null, 30, false).film(List.of(LESSON), direction(Captions.FILE, 4));

    assertThat(quick.duration()).isCloseTo(usual.duration() / 4, within(1e-9));
    assertThat(quick.cues().getLast().start())
        .isCloseTo(usual.cues().getLast().start() / 4, within(1e-9));
    assertThat(quick.showingAt(0).caption().text()).isEmpty();
  }

  @Test
  void aStillHasItsChaptersPanelsAndItsOwnSentence() {
    int step = step("run #1 @2");
    BoardState still = new Still("run #1 @2", 0.25).showing(List.of(LESSON), USUAL);

    assertThat(still.moment()).isEqualTo(new Moment(step - 1, step, 0.25));
    assertThat(Composer.compose(still, 1280, 720).panels().keySet())
        .containsExactly(Panel.TASK_QUEUE);
    assertThat(still.caption().text()).contains("#1");
    assertThat(new Still("chapter 3", 1).showing(List.of(LESSON), USUAL).caption().text())
        .startsWith("It is done.");
  }

  @Test
  void aRangeThatCannotBeFoundSaysWhy() {
    assertThatThrownBy(() -> film("done #1", "run #1", PROGRAM))
        .hasMessageContaining("before the start");
    assertThatThrownBy(() -> film("chapter 3", "chapter 1", LESSON))
        .hasMessageContaining("before the start");
    assertThatThrownBy(() -> film("chapter 2", "chapter 1", LESSON))
        .hasMessageContaining("before the start");
    assertThatThrownBy(() -> film("chapter 4", null, LESSON)).hasMessageContaining("1 to 3");
    assertThatThrownBy(() -> film("chapter 1", null, PROGRAM)).hasMessageContaining("no chapters");
    assertThatThrownBy(() -> film("yield #9", null, LESSON, PROGRAM))
        .hasMessageContaining("yield #9");
  }

  private static Film film(String from, String to, FilmRun... filmRuns) {
    return new Moving(from, to, 30, false).film(List.of(filmRuns), USUAL);
  }
}
