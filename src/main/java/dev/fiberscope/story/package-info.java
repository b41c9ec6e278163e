/**
 * Tells a trace to people: sentences, listings, lessons and the pace of playback. It reads the
 * trace and knows nothing of how it is drawn.
 */
@NullMarked
package dev.fiberscope.story;

import org.jspecify.annotations.NullMarked;
