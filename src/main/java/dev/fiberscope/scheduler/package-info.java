/**
 * React's Scheduler: two min-heaps of tasks and the loop that runs them in time slices. It knows
 * its host only through {@link dev.fiberscope.scheduler.SchedulerHost}.
 */
@NullMarked
package dev.fiberscope.scheduler;

import org.jspecify.annotations.NullMarked;
