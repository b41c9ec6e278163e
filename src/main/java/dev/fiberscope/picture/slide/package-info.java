/**
 * Draws a chapter's Markdown as a slide. Text is set as large as fits, and what does not fit is
 * reported with its line.
 */
@NullMarked
package dev.fiberscope.picture.slide;

import org.jspecify.annotations.NullMarked;
