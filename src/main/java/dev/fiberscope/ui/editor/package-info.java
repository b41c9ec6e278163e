/**
 * The control in which a program is typed. It shows a text with its colours, breakpoints and
 * problem, and knows nothing of files or runs.
 */
@NullMarked
package dev.fiberscope.ui.editor;

import org.jspecify.annotations.NullMarked;
