/**
 * Says what went wrong for the user of a page, worst first, with the line to blame and the usual
 * cure. It reads a finished trace a few times from start to end, and needs nothing else.
 */
@NullMarked
package dev.fiberscope.story.findings;

import org.jspecify.annotations.NullMarked;
