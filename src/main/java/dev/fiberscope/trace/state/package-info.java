/**
 * The state of a run at any step. Each part is a persistent structure, so a snapshot shares nearly
 * all its memory with the one before it.
 */
@NullMarked
package dev.fiberscope.trace.state;

import org.jspecify.annotations.NullMarked;
