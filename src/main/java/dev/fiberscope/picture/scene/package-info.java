/**
 * The scene: the Scheduler, the main thread and the host in fixed places, over a strip of slices.
 * Its parts can also stand alone as panels.
 */
@NullMarked
package dev.fiberscope.picture.scene;

import org.jspecify.annotations.NullMarked;
