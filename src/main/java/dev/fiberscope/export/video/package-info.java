/**
 * Turns frames into MP4, GIF and PNG. Each encoder is told which blocks of a frame changed, and
 * works on those alone.
 */
@NullMarked
package dev.fiberscope.export.video;

import org.jspecify.annotations.NullMarked;
