/**
 * Compiles a long loop or recursion of plain arithmetic to JVM bytecode. Slow demos count to a
 * billion, which takes a browser a second and the interpreter a minute.
 */
@NullMarked
package dev.fiberscope.script.engine.loop;

import org.jspecify.annotations.NullMarked;
