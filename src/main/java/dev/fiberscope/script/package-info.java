/**
 * Runs the user's code, and gives it the globals and modules of a browser, Node and React. This
 * package holds what all of its parts share: positions, and the way to stop a run.
 */
@NullMarked
package dev.fiberscope.script;

import org.jspecify.annotations.NullMarked;
