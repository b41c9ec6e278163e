/**
 * The fiber tree panel. A tree of any size is folded, level by level, around the fiber that is
 * being worked on.
 */
@NullMarked
package dev.fiberscope.picture.panel.fiber;

import org.jspecify.annotations.NullMarked;
