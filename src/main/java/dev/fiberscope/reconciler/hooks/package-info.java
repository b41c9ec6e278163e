/**
 * Calling a function component, and the hooks that it calls. Each hook finds its state by its place
 * in the fiber's list.
 */
@NullMarked
package dev.fiberscope.reconciler.hooks;

import org.jspecify.annotations.NullMarked;
