/** The page as it was last painted. A small flow layout sets its text, lists and controls. */
@NullMarked
package dev.fiberscope.picture.panel.page;

import org.jspecify.annotations.NullMarked;
