/**
 * Panels that show JavaScript values: the console and the variables. Both are rows of text in which
 * objects open and close, as in a browser's tools.
 */
@NullMarked
package dev.fiberscope.picture.panel.value;

import org.jspecify.annotations.NullMarked;
