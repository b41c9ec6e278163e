package dev.fiberscope.story.lesson;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The keys of a lesson's fields. */
final class Keys {
  static final List<String> OF_TITLE =
      List.of("format", "program", "settings", "compare", "panels", "lesson");
  static final List<String> OF_CHAPTER =
      List.of("at", "panels", "focus", "program", "settings", "compare", "measure", "answer");

  private Keys() {}

  static boolean isKnown(String word) {
    return all().anyMatch(word::equals);
  }

  /** Whether a word is a key with one letter added, dropped, changed or moved. */
  static boolean isMisspelt(String word) {
    return word.length() > 3
        && all()
            .anyMatch(
                key ->
                    Math.abs(key.length() - word.length()) <= 1
                        && !Collections.disjoint(shortenings(key), shortenings(word)));
  }

  private static Stream<String> all() {
    return Stream.concat(OF_TITLE.stream(), OF_CHAPTER.stream());
  }

  /** The word itself, and the word without each of its letters. */
  private static List<String> shortenings(String word) {
    return IntStream.rangeClosed(0, word.length())
        .mapToObj(at -> new StringBuilder(word).delete(at, at + 1).toString())
        .toList();
  }
}
