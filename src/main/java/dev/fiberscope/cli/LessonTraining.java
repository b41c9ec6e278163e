package dev.fiberscope.cli;

import dev.fiberscope.simulation.Program;
import dev.fiberscope.simulation.ReadyRuns;
import dev.fiberscope.simulation.RunErrorException;
import dev.fiberscope.simulation.Settings;
import dev.fiberscope.simulation.Simulator;
import dev.fiberscope.story.lesson.Course;
import dev.fiberscope.story.lesson.Lesson;
import dev.fiberscope.story.lesson.LessonRun;
import dev.fiberscope.story.lesson.RunSpec;
import dev.fiberscope.ui.lesson.RunSpecs;
import java.io.IOException;
import java.util.Objects;
import java.util.stream.Stream;

/** Runs what each lesson opens with, and keeps it ready: see {@code jpackage/train}. */
public final class LessonTraining {
  private LessonTraining() {}

  public static void main(String[] arguments) throws IOException, RunErrorException {
    ReadyRuns ready = ReadyRuns.ofThisBuild();
    try (Simulator simulator = Simulator.cold()) {
      for (Lesson lesson : Course.lessons()) {
        LessonRun first = lesson.runs().getFirst();
        for (RunSpec spec :
            Stream.of(first.spec(), first.versus()).filter(Objects::nonNull).toList()) {
          Program program = RunSpecs.program(spec, Settings.NONE);
          Settings settings = RunSpecs.settings(spec);
          ready.keep(simulator.run(program, settings).join(), settings);
        }
      }
    }
  }
}
