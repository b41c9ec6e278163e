/**
 * A small fiber reconciler that schedules, renders and commits as production React does. Start at
 * {@link dev.fiberscope.reconciler.Reconciler}, which lists the parts in the order that an update
 * passes through them.
 */
@NullMarked
package dev.fiberscope.reconciler;

import org.jspecify.annotations.NullMarked;
