package dev.fiberscope.simulation;

import dev.fiberscope.trace.Trace;
import org.jspecify.annotations.Nullable;

/**
 * What came of running a program.
 *
 * @param settings those that it ran with; the host and the transport are always among them
 * @param trace up to the error, if there was one; it may be empty
 */
public record Run(Program program, Settings settings, Trace trace, @Nullable RunError error) {}
