/**
 * The program's text and where it came from. Whatever is not saved is kept as a draft, so no way of
 * leaving loses it.
 */
@NullMarked
package dev.fiberscope.ui.document;

import org.jspecify.annotations.NullMarked;
