/**
 * A small drawing kit. A view describes its picture with a {@link dev.fiberscope.ui.draw.Pen}, and
 * the result is a value that can be compared, tested and painted.
 */
@NullMarked
package dev.fiberscope.ui.draw;

import org.jspecify.annotations.NullMarked;
