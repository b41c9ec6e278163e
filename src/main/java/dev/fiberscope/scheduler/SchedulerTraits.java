package dev.fiberscope.scheduler;

/**
 * Where the Schedulers of the React versions differ.
 *
 * @param continuationEndsSlice whether a task that returns a continuation ends the slice at once
 * @param paintEndsSlice whether {@code requestPaint} does anything
 */
public record SchedulerTraits(boolean continuationEndsSlice, boolean paintEndsSlice) {}
