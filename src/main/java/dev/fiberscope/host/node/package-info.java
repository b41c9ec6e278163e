/**
 * Node's event loop: the timers, poll, check and close phases, and the nextTick queue. Where real
 * Node races, it picks one order and says so.
 */
@NullMarked
package dev.fiberscope.host.node;

import org.jspecify.annotations.NullMarked;
