/**
 * A run or a talk as a film: what is on screen at each second, and the pixels of that. Nothing here
 * reads the wall clock.
 */
@NullMarked
package dev.fiberscope.export.film;

import org.jspecify.annotations.NullMarked;
