/**
 * Arranges the panels and the sentence into one picture of a moment. The window, presenter mode and
 * the exporter all show this same board.
 */
@NullMarked
package dev.fiberscope.ui.board;

import org.jspecify.annotations.NullMarked;
