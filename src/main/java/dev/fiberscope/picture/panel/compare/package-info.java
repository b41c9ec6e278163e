/**
 * Two runs on one playhead. It sets their pages and consoles side by side, and tabulates how they
 * differ.
 */
@NullMarked
package dev.fiberscope.picture.panel.compare;

import org.jspecify.annotations.NullMarked;
