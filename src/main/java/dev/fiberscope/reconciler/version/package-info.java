/**
 * The versions of React, as data. Other packages ask what a version does, and never which one it
 * is.
 */
@NullMarked
package dev.fiberscope.reconciler.version;

import org.jspecify.annotations.NullMarked;
