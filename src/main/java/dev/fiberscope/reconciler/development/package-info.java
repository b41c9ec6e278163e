/**
 * What only a development build does: the second calls and extra effects of {@code StrictMode},
 * timing, and warnings. The phases know it through three interfaces, which in production do
 * nothing.
 */
@NullMarked
package dev.fiberscope.reconciler.development;

import org.jspecify.annotations.NullMarked;
