package dev.fiberscope.story;

import dev.fiberscope.simulation.ProblemException;
import dev.fiberscope.simulation.Run;
import dev.fiberscope.simulation.Runs;
import dev.fiberscope.simulation.Settings;
import dev.fiberscope.simulation.Simulation;
import dev.fiberscope.story.lesson.Course;
import dev.fiberscope.story.lesson.Take;
import dev.fiberscope.trace.Trace;
import dev.fiberscope.ui.lesson.Takes;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The runs of the course, each made once for all the tests that read it. */
public final class LessonRuns {
  private static final Map<Take, Run> RUNS = new ConcurrentHashMap<>();

  private LessonRuns() {}

  public static Run of(Take take) {
    return RUNS.computeIfAbsent(take, LessonRuns::run);
  }

  /** The run that a lesson opens with. */
  public static Trace traceOf(String id) {
    return of(Course.find(id).orElseThrow().take()).trace();
  }

  private static Run run(Take take) {
    try {
      return Simulation.run(
          Takes.program(take, Settings.NONE), Takes.settings(take).over(Runs.PATIENT));
    } catch (ProblemException unreadable) {
      throw new AssertionError(unreadable);
    }
  }
}
