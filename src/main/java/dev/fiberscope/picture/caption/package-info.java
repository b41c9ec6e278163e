/**
 * The one place for words: a headline and a sentence. It also shows what a term means when someone
 * points at it.
 */
@NullMarked
package dev.fiberscope.picture.caption;

import org.jspecify.annotations.NullMarked;
