/**
 * Turns JavaScript values into text and frozen trees. It reads them without running any of the
 * program's code.
 */
@NullMarked
package dev.fiberscope.script.inspect;

import org.jspecify.annotations.NullMarked;
