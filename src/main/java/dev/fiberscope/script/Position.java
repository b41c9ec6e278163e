package dev.fiberscope.script;

import dev.fiberscope.trace.Place;

/** A spot in the user's own source. Lines and columns count from 1. */
public record Position(String file, int line, int column) {
  public static Position ofOffset(String file, String text, int offset) {
    int line = 1 + (int) text.chars().limit(offset).filter(c -> c == '\n').count();
    return new Position(file, line, offset - text.lastIndexOf('\n', offset - 1));
  }

  public Place place() {
    return new Place(file, line);
  }
}
