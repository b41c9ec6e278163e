/**
 * The program's values, elements and components, as the reconciler sees them. The script layer
 * implements these on its JavaScript engine, and tests implement them in plain Java.
 */
@NullMarked
package dev.fiberscope.reconciler.value;

import org.jspecify.annotations.NullMarked;
