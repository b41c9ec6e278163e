/**
 * A small DOM: nodes, selectors, events and mutation records. Children are linked lists, so a
 * change costs the same on a page of any size.
 */
@NullMarked
package dev.fiberscope.host.dom;

import org.jspecify.annotations.NullMarked;
