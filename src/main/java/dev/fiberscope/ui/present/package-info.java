/**
 * Presenter mode: the window as a talk, driven by a clicker. The speaker has a second window for
 * notes.
 */
@NullMarked
package dev.fiberscope.ui.present;

import org.jspecify.annotations.NullMarked;
