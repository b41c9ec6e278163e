/**
 * The window's export dialog: choices, a preview and progress. It works on the run as it was when
 * the dialog opened, so the window stays free to be used.
 */
@NullMarked
package dev.fiberscope.export.dialog;

import org.jspecify.annotations.NullMarked;
