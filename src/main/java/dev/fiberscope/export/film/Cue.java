package dev.fiberscope.export.film;

/** Words to be read between two seconds of a film. Code stands between backticks. */
public record Cue(double start, double end, String text) {}
