package dev.fiberscope.trace;

/** A line of the user's own source, counted from 1. */
public record Place(String file, int line) {}
