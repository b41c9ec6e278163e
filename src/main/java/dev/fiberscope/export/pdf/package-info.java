/**
 * Pictures as the pages of a PDF. They stay vector graphics, with text that can be selected and
 * searched.
 */
@NullMarked
package dev.fiberscope.export.pdf;

import org.jspecify.annotations.NullMarked;
