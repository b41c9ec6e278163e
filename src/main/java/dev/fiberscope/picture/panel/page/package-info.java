/**
 * The page as it was last painted. The layout is the one that a program measures, and this turns it
 * into marks.
 */
@NullMarked
package dev.fiberscope.picture.panel.page;

import org.jspecify.annotations.NullMarked;
