/**
 * What a lesson says, as blocks and spans in each language. A slide can draw them, and a caption
 * tells them on one line.
 */
@NullMarked
package dev.fiberscope.story.markdown;

import org.jspecify.annotations.NullMarked;
