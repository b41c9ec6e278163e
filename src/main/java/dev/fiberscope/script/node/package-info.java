/**
 * What a program sees in Node: process, timers, and the built-in modules that event-loop demos use.
 * Files live in memory, and nothing here touches the real machine.
 */
@NullMarked
package dev.fiberscope.script.node;

import org.jspecify.annotations.NullMarked;
