package dev.fiberscope.story;

import dev.fiberscope.trace.Place;
import java.io.IOException;
import java.nio.file.AccessDeniedException;

/**
 * An anchor, a lesson or its program is at fault. The message is for its author, in either
 * language.
 */
public final class StoryException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String where;
  private final String key;
  private final transient Object[] arguments;

  /** A fault that {@code fault.KEY} in the story's words describes. */
  public StoryException(String key, Object... arguments) {
    this(key, arguments.clone(), "");
  }

  private StoryException(String key, Object[] arguments, String where) {
    this.where = where;
    this.key = key;
    this.arguments = arguments;
  }

  /** A file that is there, but that the system does not give. */
  public static StoryException unreadable(Object name, IOException failure) {
    return failure instanceof AccessDeniedException
        ? new StoryException("lesson.denied", name)
        : new StoryException("lesson.unreadable", name, String.valueOf(failure.getMessage()));
  }

  /** The same fault, placed on a line of a file unless it already has a place. */
  public StoryException at(Place place) {
    return where.isEmpty()
        ? new StoryException(key, arguments, place.file() + ":" + place.line() + ": ")
        : this;
  }

  public String message(Language language) {
    return Quote.printable(where + Words.of("story", language).get("fault." + key, arguments));
  }

  @Override
  public String getMessage() {
    return message(Language.EN);
  }
}
