/**
 * A talk as a row of pictures: the overview that jumps to a chapter, and the editor with its
 * thumbnails and preview. Their runs are made in the background, by a worker of their own.
 */
@NullMarked
package dev.fiberscope.ui.storyboard;

import org.jspecify.annotations.NullMarked;
