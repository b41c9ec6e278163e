/**
 * The event loop panel. It shows where each job waits, and which part of the loop has the thread.
 */
@NullMarked
package dev.fiberscope.ui.panel.loop;

import org.jspecify.annotations.NullMarked;
