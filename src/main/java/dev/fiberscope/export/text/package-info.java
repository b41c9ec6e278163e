/**
 * The exports that are text: captions, chapter lists and the trace for Perfetto. Whatever a program
 * or a lesson says stays plain text in each.
 */
@NullMarked
package dev.fiberscope.export.text;

import org.jspecify.annotations.NullMarked;
