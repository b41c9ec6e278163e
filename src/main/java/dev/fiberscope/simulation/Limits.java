package dev.fiberscope.simulation;

import dev.fiberscope.script.RunAbort;
import dev.fiberscope.script.source.ProgramFiles;
import java.util.Locale;

/** The stops that end a run at one of its limits. */
final class Limits {
  static final String STEPS = "limit.steps";
  static final String WALL_TIME = "limit.wallTime";

  private Limits() {}

  static RunAbort treeDepth(String component) {
    return new RunAbort(
        "limit.treeDepth", String.format(Locale.ROOT, "%,d", TreeDepths.LIMIT), component);
  }

  static RunAbort steps(Settings settings) {
    return RunAbort.limit(STEPS, settings.whole(Setting.MAX_STEPS));
  }

  static RunAbort wallTime(Settings settings) {
    return RunAbort.limit(WALL_TIME, settings.whole(Setting.MAX_SECONDS));
  }

  /** Playing a visit again may take as long as the visit did. */
  static long wallMillis(Settings settings, Program program) {
    return (long) (settings.number(Setting.MAX_SECONDS) * 1000 + program.visit().end());
  }

  static ProgramFiles.Limits ofFiles(Settings settings) {
    return new ProgramFiles.Limits(
        settings.whole(Setting.MAX_SOURCE),
        settings.whole(Setting.MAX_FILES),
        settings.whole(Setting.MAX_CODE));
  }

  static RunAbort memory(Settings settings) {
    return RunAbort.limit("limit.memory", settings.whole(Setting.MAX_MEMORY));
  }

  /** How much a worker may send, which the app must hold on top of the worker's own heap. */
  static long outputBytes(Settings settings) {
    return ((long) settings.whole(Setting.MAX_MEMORY) << 20) / 8;
  }

  static RunAbort output(Settings settings) {
    return RunAbort.limit("limit.output", settings.whole(Setting.MAX_MEMORY));
  }
}
