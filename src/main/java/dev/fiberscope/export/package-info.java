/**
 * Writes a run to files that others can watch or inspect. An export either leaves all of its files
 * whole or leaves the folder as it was.
 */
@NullMarked
package dev.fiberscope.export;

import org.jspecify.annotations.NullMarked;
