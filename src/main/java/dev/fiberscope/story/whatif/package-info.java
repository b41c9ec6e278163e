/**
 * Adds, moves and deletes a program's inputs by editing its sim calls. The text stays the only
 * record of them, so every command sees them.
 */
@NullMarked
package dev.fiberscope.story.whatif;

import org.jspecify.annotations.NullMarked;
