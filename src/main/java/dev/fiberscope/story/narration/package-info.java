/**
 * Says in one sentence what a step did and why, with the numbers of its run. Each family of events
 * has a class of sentences.
 */
@NullMarked
package dev.fiberscope.story.narration;

import org.jspecify.annotations.NullMarked;
