package dev.fiberscope.simulation;

import dev.fiberscope.script.Position;
import dev.fiberscope.script.RunAbort;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.ResourceBundle;

/**
 * Why a program could not run to its end. An error that the program throws is not one of these, but
 * part of its trace. Lines and columns count from 1.
 *
 * @param key names the message in the {@code errors} bundle
 */
public record RunError(String file, int line, int column, String key, List<String> details) {
  static final String STOPPED = "stopped";

  static RunError of(RunAbort stop, Position fallback) {
    Position at = Objects.requireNonNullElse(stop.position(), fallback);
    return new RunError(at.file(), at.line(), at.column(), stop.key(), stop.details());
  }

  /** Whether the person stopped the run. */
  public boolean isStop() {
    return key.equals(STOPPED);
  }

  /** Whether the run reached one of its limits, so that the trace so far is worth watching. */
  public boolean isLimit() {
    return key.startsWith("limit.");
  }

  /** In Korean for a Korean locale, and else in English. */
  public String message(Locale locale) {
    Locale language = locale.getLanguage().equals("ko") ? Locale.KOREAN : Locale.ENGLISH;
    return ResourceBundle.getBundle("dev.fiberscope.simulation.errors", language)
        .getString(key)
        .formatted(details.toArray());
  }

  /** As {@code file:line:column: message}. */
  public String describe(Locale locale) {
    return file + ":" + line + ":" + column + ": " + message(locale);
  }
}
