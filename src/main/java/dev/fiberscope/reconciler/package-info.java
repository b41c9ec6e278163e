/**
 * A small fiber reconciler that schedules, renders and commits as React does. An update passes
 * through {@code hooks}, {@code schedule}, {@code render} and {@code commit}, and {@link
 * dev.fiberscope.reconciler.Reconciler} puts those together.
 */
@NullMarked
package dev.fiberscope.reconciler;

import org.jspecify.annotations.NullMarked;
