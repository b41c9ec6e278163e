package dev.fiberscope.ui.board;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fiberscope.export.film.Camera;
import dev.fiberscope.story.Card;
import dev.fiberscope.story.Language;
import dev.fiberscope.story.LessonRuns;
import dev.fiberscope.story.lesson.Course;
import dev.fiberscope.story.lesson.Lesson;
import dev.fiberscope.story.lesson.LessonRun;
import dev.fiberscope.ui.draw.Box;
import dev.fiberscope.ui.draw.Mark;
import dev.fiberscope.ui.draw.Pen;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SentenceBarTest {
  /** In the pen's units, on a 16:9 stage. */
  private static final double STAGE_WIDTH = 914;

  @ParameterizedTest
  @EnumSource
  void everyChapterOfTheCourseIsShownInFullOnAStage(Language language) {
    Camera.startWithoutDisplay();
    var bar = new Box(0, 0, STAGE_WIDTH, SentenceBar.heightFor(STAGE_WIDTH));
    for (Lesson lesson : Course.lessons()) {
      for (LessonRun lessonRun : lesson.runs()) {
        for (Card card : lessonRun.cards(LessonRuns.of(lessonRun.spec()).trace(), language)) {
          var pen = new Pen();
          SentenceBar.draw(pen, bar, new Caption(card.title(), card.text()), 0);
          String shown = pen.drawing().labels().map(Mark.Label::text).collect(joining());
          assertThat(letters(shown)).as(lesson.id()).endsWith(letters(card.text()));
        }
      }
    }
  }

  private static String letters(String text) {
    return text.replaceAll("[`\\h]", "");
  }
}
