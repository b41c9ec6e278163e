/**
 * The commands of {@code fiberscope}. They parse arguments, call the other layers and choose the
 * exit code.
 */
@NullMarked
package dev.fiberscope.cli;

import org.jspecify.annotations.NullMarked;
