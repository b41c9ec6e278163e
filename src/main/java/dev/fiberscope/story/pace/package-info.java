/**
 * Decides how long each step stays on screen, which are skipped and which panel each belongs to. It
 * also knows the units by which a person steps.
 */
@NullMarked
package dev.fiberscope.story.pace;

import org.jspecify.annotations.NullMarked;
