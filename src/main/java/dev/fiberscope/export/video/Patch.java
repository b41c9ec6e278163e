package dev.fiberscope.export.video;

import java.nio.IntBuffer;

/** New pixels for a rectangle of a frame: opaque ARGB, row by row. */
public record Patch(int x, int y, int width, int height, IntBuffer pixels) {}
