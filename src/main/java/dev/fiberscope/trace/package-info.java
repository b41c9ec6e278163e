/**
 * What a run did: an immutable list of events, each with its virtual time and its cause. The
 * simulation writes it once, and everything else only reads it.
 */
@NullMarked
package dev.fiberscope.trace;

import org.jspecify.annotations.NullMarked;
