/**
 * The few designed layouts. They depend on the screen and the panels, never on the step, so nothing
 * moves while a run plays.
 */
@NullMarked
package dev.fiberscope.picture.layout;

import org.jspecify.annotations.NullMarked;
