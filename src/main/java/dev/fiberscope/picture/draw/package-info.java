/**
 * A small drawing kit. A view describes its picture with a {@link dev.fiberscope.picture.draw.Pen},
 * and the result is a value that can be compared, tested and painted.
 */
@NullMarked
package dev.fiberscope.picture.draw;

import org.jspecify.annotations.NullMarked;
