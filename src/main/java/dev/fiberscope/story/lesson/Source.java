package dev.fiberscope.story.lesson;

import java.nio.file.Path;

/** Where a lesson's program is. */
public sealed interface Source {
  /** The program's file name. */
  String name();

  /** A file in the lesson's own folder, or below it. */
  record OnDisk(String name, Path path) implements Source {}

  /** A program of the built-in course. */
  record Bundled(String name, String text) implements Source {}
}
