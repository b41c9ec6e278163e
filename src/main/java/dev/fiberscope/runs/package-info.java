/**
 * Turns a program, a lesson or a talk into the runs that it asks for. The window, the exporter and
 * the commands share it, so it knows no JavaFX.
 */
@NullMarked
package dev.fiberscope.runs;

import org.jspecify.annotations.NullMarked;
