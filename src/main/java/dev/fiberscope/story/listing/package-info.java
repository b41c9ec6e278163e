/**
 * Short listings of React's functions, in our own words. Each step of a run lights one line, with
 * the values that decide it.
 */
@NullMarked
package dev.fiberscope.story.listing;

import org.jspecify.annotations.NullMarked;
