/**
 * The {@code react} and {@code react-dom} packages as a program imports them. They join the
 * reconciler to the JavaScript engine and to the page, with its props, events and form controls.
 */
@NullMarked
package dev.fiberscope.script.react;

import org.jspecify.annotations.NullMarked;
