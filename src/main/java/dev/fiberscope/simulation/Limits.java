package dev.fiberscope.simulation;

import dev.fiberscope.script.ProgramStop;
import java.util.Locale;

/** The stops that end a run at one of its limits. */
final class Limits {
  private Limits() {}

  static ProgramStop steps(Settings settings) {
    return reached("limit.steps", settings.whole(Setting.MAX_STEPS));
  }

  static ProgramStop wallTime(Settings settings) {
    return reached("limit.wallTime", settings.whole(Setting.MAX_SECONDS));
  }

  static ProgramStop memory(Settings settings) {
    return reached("limit.memory", settings.whole(Setting.MAX_MEMORY));
  }

  /** How much a worker may send, which the app must hold on top of the worker's own heap. */
  static int outputMegabytes(Settings settings) {
    return settings.whole(Setting.MAX_MEMORY) / 8;
  }

  static ProgramStop output(Settings settings) {
    return reached("limit.output", outputMegabytes(settings));
  }

  private static ProgramStop reached(String key, int limit) {
    return new ProgramStop(key, String.format(Locale.ROOT, "%,d", limit));
  }
}
