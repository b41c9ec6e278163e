/**
 * Composes a moment of a run into a {@link dev.fiberscope.picture.Picture}, which is plain data.
 * Nothing here or below knows JavaFX: the window, the video and every other output only paint the
 * result.
 */
@NullMarked
package dev.fiberscope.picture;

import org.jspecify.annotations.NullMarked;
