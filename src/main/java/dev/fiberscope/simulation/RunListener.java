package dev.fiberscope.simulation;

import dev.fiberscope.trace.StepSink;

/** Follows a run as it happens. */
interface RunListener extends StepSink {
  /** The settings are settled and the engine is ready, so the wall-time limit starts to count. */
  void began(Settings settings);
}
