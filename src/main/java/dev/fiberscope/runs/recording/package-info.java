/**
 * A talk as it was once given: for each chapter, what was on stage at each moment and what the
 * microphone heard. It is stored beside the talk, a chapter to a file.
 */
@NullMarked
package dev.fiberscope.runs.recording;

import org.jspecify.annotations.NullMarked;
