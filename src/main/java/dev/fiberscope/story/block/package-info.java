/** Markdown as plain data: blocks, and the spans in them. A slide draws it. */
@NullMarked
package dev.fiberscope.story.block;

import org.jspecify.annotations.NullMarked;
