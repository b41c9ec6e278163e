/**
 * The bundled typefaces, cut down to the letters that one file uses. Pages, PDFs and SVGs carry
 * them, so they look the same everywhere.
 */
@NullMarked
package dev.fiberscope.export.font;

import org.jspecify.annotations.NullMarked;
