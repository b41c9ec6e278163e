/**
 * A page as plain data: its elements, each with the style that the cascade gave it. It says nothing
 * of where they are, which the layout works out when somebody asks.
 */
@NullMarked
package dev.fiberscope.trace.page;

import org.jspecify.annotations.NullMarked;
