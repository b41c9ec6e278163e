/**
 * What every view is given: the run, the step on show and what a person has selected. A view turns
 * that into marks, and keeps no state.
 */
@NullMarked
package dev.fiberscope.picture.view;

import org.jspecify.annotations.NullMarked;
