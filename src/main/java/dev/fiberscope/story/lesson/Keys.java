package dev.fiberscope.story.lesson;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The keys of a lesson's fields, in each format. What a later format has made a key is prose in an
 * earlier one.
 */
record Keys(List<String> ofTitle, List<String> ofChapter) {
  static final Keys FIRST =
      new Keys(
          List.of("format", "program", "settings", "compare", "panels", "lesson"),
          List.of("at", "panels", "program", "settings", "compare", "measure", "answer"));
  static final Keys LATEST =
      new Keys(
          with(FIRST.ofTitle, "hold", "pace"),
          with(
              FIRST.ofChapter,
              "focus",
              "zoom",
              "lines",
              "callout",
              "hold",
              "pace",
              "audio",
              "reveal"));

  /** Those that need no run. */
  static final List<String> OF_SLIDE = List.of("hold", "audio", "reveal");

  /** Those whose next line may give the Korean. */
  static final List<String> TRANSLATED = List.of("callout", "audio");

  static final List<String> REPEATED = List.of("lesson", "callout");

  static Keys of(String format) {
    return format.equals("1") ? FIRST : LATEST;
  }

  boolean hasSlides() {
    return equals(LATEST);
  }

  boolean isKnown(String word) {
    return all().anyMatch(word::equals);
  }

  /** Whether a word is a key with one letter added, dropped, changed or moved. */
  boolean isMisspelt(String word) {
    return word.length() > 3
        && all()
            .anyMatch(
                key ->
                    Math.abs(key.length() - word.length()) <= 1
                        && !Collections.disjoint(shortenings(key), shortenings(word)));
  }

  private Stream<String> all() {
    return Stream.concat(ofTitle.stream(), ofChapter.stream());
  }

  private static List<String> with(List<String> keys, String... more) {
    return Stream.concat(keys.stream(), Stream.of(more)).toList();
  }

  /** The word itself, and the word without each of its letters. */
  private static List<String> shortenings(String word) {
    return IntStream.rangeClosed(0, word.length())
        .mapToObj(at -> new StringBuilder(word).delete(at, at + 1).toString())
        .toList();
  }
}
