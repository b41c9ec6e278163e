/**
 * The panels of taskQueue and timerQueue. Each shows its heap twice, as a tree and as the array
 * that it really is.
 */
@NullMarked
package dev.fiberscope.ui.panel.heap;

import org.jspecify.annotations.NullMarked;
