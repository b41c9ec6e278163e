/**
 * The views of a run, one to a panel. Each is a pure function from a {@link
 * dev.fiberscope.picture.view.ShownStep} to a drawing.
 */
@NullMarked
package dev.fiberscope.picture.panel;

import org.jspecify.annotations.NullMarked;
