package dev.fiberscope.simulation;

import dev.fiberscope.script.ProgramStop;

/** The stops that end a run at one of its limits. */
final class Limits {
  private Limits() {}

  static ProgramStop steps(Settings settings) {
    return ProgramStop.limit("limit.steps", settings.whole(Setting.MAX_STEPS));
  }

  static ProgramStop wallTime(Settings settings) {
    return ProgramStop.limit("limit.wallTime", settings.whole(Setting.MAX_SECONDS));
  }

  static ProgramStop memory(Settings settings) {
    return ProgramStop.limit("limit.memory", settings.whole(Setting.MAX_MEMORY));
  }

  /** How much a worker may send, which the app must hold on top of the worker's own heap. */
  static long outputBytes(Settings settings) {
    return ((long) settings.whole(Setting.MAX_MEMORY) << 20) / 8;
  }

  static ProgramStop output(Settings settings) {
    return ProgramStop.limit("limit.output", settings.whole(Setting.MAX_MEMORY));
  }
}
