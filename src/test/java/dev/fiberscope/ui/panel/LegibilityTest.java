package dev.fiberscope.ui.panel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fiberscope.export.film.Camera;
import dev.fiberscope.simulation.Run;
import dev.fiberscope.story.Language;
import dev.fiberscope.story.LessonRuns;
import dev.fiberscope.story.Moment;
import dev.fiberscope.story.Panel;
import dev.fiberscope.story.lesson.Course;
import dev.fiberscope.story.lesson.Lesson;
import dev.fiberscope.story.lesson.LessonRun;
import dev.fiberscope.ui.compare.Versus;
import dev.fiberscope.ui.draw.Box;
import dev.fiberscope.ui.draw.Mark;
import dev.fiberscope.ui.draw.Pen;
import dev.fiberscope.ui.draw.Target;
import dev.fiberscope.ui.draw.Theme;
import dev.fiberscope.ui.draw.Type;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Draws every panel at steps of every lesson, in areas of any shape and in both languages. */
class LegibilityTest {
  private static final int PICTURES = 24;
  private static final double SLACK = 0.51;

  static Stream<String> lessons() {
    return Course.lessons().stream().map(Lesson::id);
  }

  @ParameterizedTest
  @MethodSource("lessons")
  void noTextIsTinyOrOverlapsOrLeavesItsArea(String lesson) {
    Camera.startWithoutDisplay();
    LessonRun lessonRun = Course.find(lesson).orElseThrow().runs().getLast();
    Run run = LessonRuns.of(lessonRun.spec());
    PreparedRun prepared =
        lessonRun.versus() == null
            ? new PreparedRun(run.trace())
            : Versus.prepared(run, LessonRuns.of(lessonRun.versus()));
    var random = new Random(lesson.hashCode());
    for (int picture = 0; picture < PICTURES; picture++) {
      int step = random.nextInt(prepared.trace().size());
      Look look = new Look(Theme.DARK, picture % 2 == 0 ? Language.EN : Language.KO, 1, false);
      ViewState viewState =
          picture % 4 == 0
              ? ViewState.NONE.select(new Target.Fiber(random.nextInt(6)))
              : ViewState.NONE;
      var moving =
          new Moment(Math.max(-1, step - 1 - random.nextInt(300)), step, random.nextDouble());
      for (Panel panel : Panel.values()) {
        PanelView.Size size = PanelViews.of(panel).preferredSize(prepared);
        var area =
            new Box(
                0,
                0,
                size.width() * random.nextDouble(0.6, 2),
                size.height() * random.nextDouble(0.6, 2));
        String where = "%s at step %d in %s".formatted(panel, step, area);
        List<Mark.Label> still =
            labels(panel, area, ShownStep.of(prepared, Moment.at(step), look, viewState));
        assertLegible(still, area, where);
        assertApart(still, where);
        assertLegible(
            labels(panel, area, ShownStep.of(prepared, moving, look, viewState)),
            area.inset(-8, -8),
            where + " from " + moving);
      }
    }
  }

  @ParameterizedTest
  @EnumSource(Panel.class)
  void aPanelThatIsDraggedVerySmallStillDraws(Panel panel) {
    Camera.startWithoutDisplay();
    Run run = LessonRuns.of(Course.find(Course.OPENING).orElseThrow().spec());
    var look = new Look(Theme.DARK, Language.KO, 1, false);
    for (PreparedRun prepared : List.of(new PreparedRun(run.trace()), Versus.prepared(run, run))) {
      for (int step = 0; step < run.trace().size(); step += 97) {
        for (Box area :
            List.of(new Box(0, 0, 86, 60), new Box(0, 0, 900, 30), new Box(0, 0, 40, 600))) {
          assertThat(
                  labels(
                      panel, area, ShownStep.of(prepared, Moment.at(step), look, ViewState.NONE)))
              .allMatch(label -> Double.isFinite(label.box().x() + label.box().y()));
        }
      }
    }
  }

  private static List<Mark.Label> labels(Panel panel, Box area, ShownStep shown) {
    var pen = new Pen();
    PanelViews.of(panel).draw(pen, area, shown);
    return pen.drawing().labels().filter(label -> !label.text().isBlank()).toList();
  }

  private static void assertLegible(List<Mark.Label> labels, Box area, String where) {
    Box room = area.inset(-SLACK, -SLACK);
    assertThat(
            labels.stream()
                .filter(
                    label ->
                        label.type().size() < Type.SMALLEST
                            || !room.contains(label.box().x(), label.box().y())
                            || !room.contains(label.box().right(), label.box().bottom())))
        .as(where)
        .isEmpty();
  }

  private static void assertApart(List<Mark.Label> labels, String where) {
    for (int index = 0; index < labels.size(); index++) {
      Mark.Label label = labels.get(index);
      Box box = label.box().inset(SLACK, SLACK);
      assertThat(labels.stream().skip(index + 1L).filter(other -> other.box().overlaps(box)))
          .as("what overlaps \"%s\" of %s", label.text(), where)
          .isEmpty();
    }
  }
}
