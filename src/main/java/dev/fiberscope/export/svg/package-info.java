/**
 * One picture as SVG. It carries its fonts and images, so it can be the source of an {@code img}.
 */
@NullMarked
package dev.fiberscope.export.svg;

import org.jspecify.annotations.NullMarked;
