package dev.fiberscope.story.findings;

import dev.fiberscope.story.Language;
import dev.fiberscope.story.Quote;
import dev.fiberscope.story.Words;
import java.util.List;
import java.util.Locale;

/** Words of the {@code findings} bundle that have no language yet. An argument may be another. */
public record Wording(String key, List<Object> arguments) {
  static Wording of(String key, Object... arguments) {
    return new Wording(key, List.of(arguments));
  }

  static Wording sentences(Wording first, Wording second) {
    return of("both", first, second);
  }

  /** A name from the program, as code. */
  static String code(String name) {
    return Quote.code(name, 48);
  }

  /** A time as it is read at a glance: to a tenth if it is short, and else whole. */
  public static String millis(double time) {
    return String.format(Locale.ROOT, time < 9.95 ? "%.1f ms" : "%,.0f ms", time);
  }

  /** With code between backticks. A {@code Double} is a time, and any other number a count. */
  public String in(Language language) {
    Object[] texts =
        arguments.stream()
            .map(
                argument ->
                    switch (argument) {
                      case Wording inner -> inner.in(language);
                      case Double time -> millis(time);
                      case Number count -> String.format(Locale.ROOT, "%,d", count.longValue());
                      default -> argument;
                    })
            .toArray();
    return Words.of("findings", language).get(key, texts);
  }
}
