package dev.fiberscope.story.lesson;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.fiberscope.story.StoryException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;

/** The files of the built-in course. */
final class BundledFolder implements Folder {
  @Override
  public String read(String name) {
    try (InputStream in = Course.class.getResourceAsStream("/dev/fiberscope/lessons/" + name)) {
      return new String(requireNonNull(in, name).readAllBytes(), UTF_8).replace("\r", "");
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  @Override
  public Source program(String name) {
    return new Source.Bundled(name, read(name));
  }

  @Override
  public Path file(String name) {
    throw new StoryException("lesson.missing", name);
  }

  @Override
  public Lesson lesson(String id) {
    return LessonParser.read(this, id + Lesson.EXTENSION, false);
  }
}
