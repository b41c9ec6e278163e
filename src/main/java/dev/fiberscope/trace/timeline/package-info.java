/**
 * A run seen along its time axis: the spans of inputs, tasks, slices, renders, commits and paints.
 * It is worked out once from the trace.
 */
@NullMarked
package dev.fiberscope.trace.timeline;

import org.jspecify.annotations.NullMarked;
