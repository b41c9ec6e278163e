/**
 * Everything that a person can do, as a list of commands. Keys, buttons, menus and the palette are
 * all made from that one list.
 */
@NullMarked
package dev.fiberscope.ui.command;

import org.jspecify.annotations.NullMarked;
