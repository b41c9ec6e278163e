/**
 * Answers the question why. It follows a step's causes back to a line or an input, and finds what
 * ran while it waited.
 */
@NullMarked
package dev.fiberscope.story.why;

import org.jspecify.annotations.NullMarked;
