/**
 * The playhead and what moves it: playing, stepping, seeking and breakpoints. It holds no controls.
 */
@NullMarked
package dev.fiberscope.ui.playback;

import org.jspecify.annotations.NullMarked;
