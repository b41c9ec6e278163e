/**
 * A JavaScript realm on GraalJS, with its values, functions, promises and modules. The engine's
 * internals stay in this package, and the bindings use its small API.
 */
@NullMarked
package dev.fiberscope.script.engine;

import org.jspecify.annotations.NullMarked;
