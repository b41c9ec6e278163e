package dev.fiberscope.story.lesson;

import java.nio.file.Path;

/** The files that a lesson can reach. */
interface Folder {
  /** The text of a lesson in this folder. */
  String read(String name);

  Source program(String name);

  /** An image or a sound. */
  Path file(String name);

  /** A lesson that a talk in this folder lists. */
  Lesson lesson(String name);
}
