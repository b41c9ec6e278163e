/**
 * The globals and modules that a program sees on every host. They are the console, the clocks,
 * {@code sim.work} and the {@code scheduler} package.
 */
@NullMarked
package dev.fiberscope.script.builtin;

import org.jspecify.annotations.NullMarked;
