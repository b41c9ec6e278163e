/** The main window: bars and overlays around the board. Its views only bind to the session. */
@NullMarked
package dev.fiberscope.ui.window;

import org.jspecify.annotations.NullMarked;
