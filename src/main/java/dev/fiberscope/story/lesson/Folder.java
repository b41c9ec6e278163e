package dev.fiberscope.story.lesson;

/** The files that a lesson can reach. */
interface Folder {
  /** The text of a lesson in this folder. */
  String read(String name);

  Source program(String name);

  /** A lesson that a talk in this folder lists. */
  Lesson lesson(String name);
}
