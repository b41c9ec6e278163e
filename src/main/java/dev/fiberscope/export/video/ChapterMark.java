package dev.fiberscope.export.video;

/** A chapter of a video, in seconds from its first frame. The title is one line. */
public record ChapterMark(double start, double end, String title) {}
