/**
 * The browser's event loop: tasks, timers, a person's input and the rendering update. It follows
 * the model in docs/fidelity.md.
 */
@NullMarked
package dev.fiberscope.host.browser;

import org.jspecify.annotations.NullMarked;
