/**
 * Turns a file as a person saved it into JavaScript that the engine can run. Every position in the
 * result maps back to the person's own line.
 */
@NullMarked
package dev.fiberscope.script.source;

import org.jspecify.annotations.NullMarked;
