package dev.fiberscope.cli;

import dev.fiberscope.simulation.ProblemException;
import dev.fiberscope.simulation.Program;
import dev.fiberscope.simulation.ReadyRuns;
import dev.fiberscope.simulation.Settings;
import dev.fiberscope.simulation.Simulator;
import dev.fiberscope.story.lesson.Act;
import dev.fiberscope.story.lesson.Course;
import dev.fiberscope.story.lesson.Lesson;
import dev.fiberscope.story.lesson.Take;
import dev.fiberscope.ui.lesson.Takes;
import java.io.IOException;
import java.util.Objects;
import java.util.stream.Stream;

/** Runs what each lesson opens with, and keeps it ready: see {@code jpackage/train}. */
public final class LessonTraining {
  private LessonTraining() {}

  public static void main(String[] arguments) throws IOException, ProblemException {
    ReadyRuns ready = ReadyRuns.ofThisBuild();
    try (Simulator simulator = Simulator.cold()) {
      for (Lesson lesson : Course.lessons()) {
        Act first = lesson.acts().getFirst();
        for (Take take :
            Stream.of(first.take(), first.versus()).filter(Objects::nonNull).toList()) {
          Program program = Takes.program(take, Settings.NONE);
          Settings settings = Takes.settings(take);
          ready.keep(simulator.run(program, settings).join(), settings);
        }
      }
    }
  }
}
