/**
 * What sets two runs apart: where their transcripts part, and how each does on a few measures. The
 * board and the compare command both show these.
 */
@NullMarked
package dev.fiberscope.story.compare;

import org.jspecify.annotations.NullMarked;
