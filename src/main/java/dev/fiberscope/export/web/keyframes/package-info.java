/**
 * A film's marks, packed small for the web player. Each beat is composed a few times, marks are
 * followed from one of these key frames to the next, and the player blends between them.
 */
@NullMarked
package dev.fiberscope.export.web.keyframes;

import org.jspecify.annotations.NullMarked;
