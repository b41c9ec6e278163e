/**
 * The virtual clock, and what the browser's and Node's event loops share. It is plain Java and
 * knows a program only as callbacks.
 */
@NullMarked
package dev.fiberscope.host;

import org.jspecify.annotations.NullMarked;
