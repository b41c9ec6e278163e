/**
 * What a program sees in a browser: the window, the DOM, timers, requests and a person's input.
 * Each binding is a thin layer over the host's own objects.
 */
@NullMarked
package dev.fiberscope.script.browser;

import org.jspecify.annotations.NullMarked;
