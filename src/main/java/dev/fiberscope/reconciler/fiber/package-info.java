/**
 * What every phase works on: fibers, lanes, update queues, roots and the render in progress. As in
 * React they are open data, while the flags of the moment are behind {@link
 * dev.fiberscope.reconciler.fiber.ExecutionContext}.
 */
@NullMarked
package dev.fiberscope.reconciler.fiber;

import org.jspecify.annotations.NullMarked;
