package dev.fiberscope.ui.panel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fiberscope.export.film.Camera;
import dev.fiberscope.simulation.Run;
import dev.fiberscope.story.Language;
import dev.fiberscope.story.LessonRuns;
import dev.fiberscope.story.Moment;
import dev.fiberscope.story.Panel;
import dev.fiberscope.story.lesson.Act;
import dev.fiberscope.story.lesson.Course;
import dev.fiberscope.story.lesson.Lesson;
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
    Act act = Course.find(lesson).orElseThrow().acts().getLast();
    Run run = LessonRuns.of(act.take());
    Reel reel =
        act.versus() == null
            ? new Reel(run.trace())
            : Versus.reel(run, LessonRuns.of(act.versus()));
    var random = new Random(lesson.hashCode());
    for (int picture = 0; picture < PICTURES; picture++) {
      int step = random.nextInt(reel.trace().size());
      Look look = new Look(Theme.DARK, picture % 2 == 0 ? Language.EN : Language.KO, 1, false);
      Handling handling =
          picture % 4 == 0
              ? Handling.NONE.select(new Target.Fiber(random.nextInt(6)))
              : Handling.NONE;
      var moving =
          new Moment(Math.max(-1, step - 1 - random.nextInt(300)), step, random.nextDouble());
      for (Panel panel : Panel.values()) {
        PanelView.Size size = PanelViews.of(panel).preferredSize(reel);
        var area =
            new Box(
                0,
                0,
                size.width() * random.nextDouble(0.6, 2),
                size.height() * random.nextDouble(0.6, 2));
        String where = "%s at step %d in %s".formatted(panel, step, area);
        List<Mark.Label> still =
            labels(panel, area, Shot.of(reel, Moment.at(step), look, handling));
        assertLegible(still, area, where);
        assertApart(still, where);
        assertLegible(
            labels(panel, area, Shot.of(reel, moving, look, handling)),
            area.inset(-8, -8),
            where + " from " + moving);
      }
    }
  }

  @ParameterizedTest
  @EnumSource(Panel.class)
  void aPanelThatIsDraggedVerySmallStillDraws(Panel panel) {
    Camera.startWithoutDisplay();
    Run run = LessonRuns.of(Course.find(Course.OPENING).orElseThrow().take());
    var look = new Look(Theme.DARK, Language.KO, 1, false);
    for (Reel reel : List.of(new Reel(run.trace()), Versus.reel(run, run))) {
      for (int step = 0; step < run.trace().size(); step += 97) {
        for (Box area :
            List.of(new Box(0, 0, 86, 60), new Box(0, 0, 900, 30), new Box(0, 0, 40, 600))) {
          assertThat(labels(panel, area, Shot.of(reel, Moment.at(step), look, Handling.NONE)))
              .allMatch(label -> Double.isFinite(label.box().x() + label.box().y()));
        }
      }
    }
  }

  private static List<Mark.Label> labels(Panel panel, Box area, Shot shot) {
    var pen = new Pen();
    PanelViews.of(panel).draw(pen, area, shot);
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
