package dev.fiberscope.scheduler;

import dev.fiberscope.trace.Callee;
import org.jspecify.annotations.Nullable;

/** The work of a task. It records its own stack frame. */
public interface TaskCallback {
  Callee callee();

  /** Does some or all of the work, and returns a continuation if any is left. */
  @Nullable TaskCallback run(boolean didTimeout);
}
