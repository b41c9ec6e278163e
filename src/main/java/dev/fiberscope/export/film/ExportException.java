package dev.fiberscope.export.film;

import dev.fiberscope.story.Language;
import dev.fiberscope.story.Quote;
import dev.fiberscope.story.Words;

/** Why an export was refused or failed, in words that say what to do about it. */
public final class ExportException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String key;
  private final transient Object[] arguments;

  /** A fault that {@code fault.KEY} in the export's words describes. */
  public ExportException(String key, Object... arguments) {
    this.key = key;
    this.arguments = arguments.clone();
  }

  public String message(Language language) {
    return Quote.printable(Words.of("export", language).get("fault." + key, arguments));
  }

  @Override
  public String getMessage() {
    return message(Language.EN);
  }
}
