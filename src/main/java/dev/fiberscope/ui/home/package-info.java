/**
 * What greets and guides a newcomer: the home screen with its map of the course, and the help. Both
 * lie over the board, and only run commands.
 */
@NullMarked
package dev.fiberscope.ui.home;

import org.jspecify.annotations.NullMarked;
