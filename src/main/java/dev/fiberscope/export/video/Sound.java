package dev.fiberscope.export.video;

import java.nio.file.Path;

/** A WAV, MP3 or M4A file that starts at a second of a video. */
public record Sound(Path file, double start) {}
