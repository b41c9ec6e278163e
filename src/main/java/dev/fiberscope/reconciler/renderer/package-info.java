/**
 * What the reconciler needs of a page and of an event loop. The script layer supplies it, as {@code
 * react-dom} does for React.
 */
@NullMarked
package dev.fiberscope.reconciler.renderer;

import org.jspecify.annotations.NullMarked;
