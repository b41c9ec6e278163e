/**
 * Lessons and talks: Markdown files whose chapters are anchored to the steps of a run. It reads and
 * writes that format, and holds the built-in course.
 */
@NullMarked
package dev.fiberscope.story.lesson;

import org.jspecify.annotations.NullMarked;
