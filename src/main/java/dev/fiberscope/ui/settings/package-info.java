/**
 * What a person prefers, and the folder that keeps it between launches. The language and the theme
 * of every window follow from here.
 */
@NullMarked
package dev.fiberscope.ui.settings;

import org.jspecify.annotations.NullMarked;
