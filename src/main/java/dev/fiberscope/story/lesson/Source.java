package dev.fiberscope.story.lesson;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Where a lesson's program is. */
public sealed interface Source {
  /** The program's file name. */
  String name();

  /**
   * A file or a project's folder.
   *
   * @param fence the folder of the lesson that names it, which its imports may not leave; null if
   *     no lesson does
   */
  record OnDisk(String name, Path path, @Nullable Path fence) implements Source {
    public OnDisk(String name, Path path) {
      this(name, path, null);
    }
  }

  /** A program of the built-in course. */
  record Bundled(String name, String text) implements Source {}
}
