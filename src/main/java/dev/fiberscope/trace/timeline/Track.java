package dev.fiberscope.trace.timeline;

/** The kinds of span. Within a track spans are in order of their first step. */
public enum Track {
  /** From when an input was given to when it was delivered. */
  INPUTS,
  /** The event loop's tasks, with the microtasks that run inside them. */
  JOBS,
  /** Microtasks that run after a task. */
  MICROTASKS,
  /** A task with the microtasks after it: as long as the thread is held without a break. */
  HOLDS,
  SLICES,
  /** Each run of a Scheduler task. */
  TASKS,
  /** Each run of React's work loop, up to its yield or its end. */
  WORK_LOOPS,
  /** Each call of a component. */
  RENDERS,
  COMMITS,
  FORCED_LAYOUTS,
  PAINTS,
  IDLE
}
