/**
 * Experiments on a run: asking why, adding and moving inputs, and comparing it with another. They
 * work by editing the program and its settings, so the command line sees what the window does.
 */
@NullMarked
package dev.fiberscope.ui.experiment;

import org.jspecify.annotations.NullMarked;
