/**
 * The state of one window, from the text to the run and the lesson, as observable values. Views
 * bind to it, and it holds no controls.
 */
@NullMarked
package dev.fiberscope.ui.session;

import org.jspecify.annotations.NullMarked;
