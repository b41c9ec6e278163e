/**
 * What happens when a component throws a promise or an error. A boundary above it catches, and a
 * promise that settles has the work tried again.
 */
@NullMarked
package dev.fiberscope.reconciler.suspense;

import org.jspecify.annotations.NullMarked;
