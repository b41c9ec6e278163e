/**
 * From an update to the task that will render it. The update gets a lane and waits in a queue, and
 * its root asks for a microtask or a Scheduler task.
 */
@NullMarked
package dev.fiberscope.reconciler.schedule;

import org.jspecify.annotations.NullMarked;
