/**
 * Joins lessons to the simulation, which their own layer may not use. The window, the exporter and
 * the commands all run a lesson through it.
 */
@NullMarked
package dev.fiberscope.ui.lesson;

import org.jspecify.annotations.NullMarked;
