/**
 * Where the DOM's elements are in the window, as a program measures and scrolls them. Nothing is
 * laid out until it asks.
 */
@NullMarked
package dev.fiberscope.host.view;

import org.jspecify.annotations.NullMarked;
