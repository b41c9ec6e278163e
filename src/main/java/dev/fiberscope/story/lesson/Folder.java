package dev.fiberscope.story.lesson;

import java.nio.file.Path;

/** The files that a lesson can reach. */
interface Folder {
  /** The text of a lesson in this folder. */
  String read(String name);

  Source program(String name);

  /** Whether the name is that of a folder within reach, which may hold a project. */
  default boolean hasFolder(String name) {
    return false;
  }

  /** An image or a sound. */
  Path file(String name);

  /** A lesson that a talk in this folder lists. */
  Lesson lesson(String name);
}
