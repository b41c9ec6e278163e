package dev.fiberscope.story;

import dev.fiberscope.runs.RunSpecs;
import dev.fiberscope.simulation.Run;
import dev.fiberscope.simulation.RunErrorException;
import dev.fiberscope.simulation.Runs;
import dev.fiberscope.simulation.Settings;
import dev.fiberscope.simulation.Simulation;
import dev.fiberscope.story.lesson.Course;
import dev.fiberscope.story.lesson.RunSpec;
import dev.fiberscope.trace.Trace;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The runs of the course, each made once for all the tests that read it. */
public final class LessonRuns {
  private static final Map<RunSpec, Run> RUNS = new ConcurrentHashMap<>();

  private LessonRuns() {}

  public static Run of(RunSpec spec) {
    return RUNS.computeIfAbsent(spec, LessonRuns::run);
  }

  /** The run that a lesson opens with. */
  public static Trace traceOf(String id) {
    return of(Course.find(id).orElseThrow().spec()).trace();
  }

  private static Run run(RunSpec spec) {
    try {
      return Simulation.run(
          RunSpecs.program(spec, Settings.NONE), RunSpecs.settings(spec).over(Runs.PATIENT));
    } catch (RunErrorException unreadable) {
      throw new AssertionError(unreadable);
    }
  }
}
