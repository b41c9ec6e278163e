/**
 * The render phase, which builds the next tree one fiber at a time and never touches the page.
 * Start at {@link dev.fiberscope.reconciler.render.WorkLoop}, where React yields.
 */
@NullMarked
package dev.fiberscope.reconciler.render;

import org.jspecify.annotations.NullMarked;
