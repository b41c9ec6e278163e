package dev.fiberscope.simulation;

import dev.fiberscope.trace.StepSink;

/** Follows a run as it happens. */
interface RunListener extends StepSink {
  /**
   * The wall-time limit starts to count. It comes with the flags alone once the engine is ready,
   * since even reading a program can take for ever, and again once the settings are settled.
   */
  void began(Settings settings);
}
