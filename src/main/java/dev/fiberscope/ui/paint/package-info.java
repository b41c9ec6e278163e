/**
 * Paints pictures with JavaFX, and measures their text. It decides nothing about what they show.
 */
@NullMarked
package dev.fiberscope.ui.paint;

import org.jspecify.annotations.NullMarked;
