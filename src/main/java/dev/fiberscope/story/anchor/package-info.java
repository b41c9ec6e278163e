/**
 * Names steps in a few words, and finds them by those names. Lessons, breakpoints and the export
 * options all use it.
 */
@NullMarked
package dev.fiberscope.story.anchor;

import org.jspecify.annotations.NullMarked;
