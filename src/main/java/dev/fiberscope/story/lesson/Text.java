package dev.fiberscope.story.lesson;

import dev.fiberscope.story.Language;

/** Plain text with code between backticks. Either language stands in for the other if it must. */
public record Text(String english, String korean) {
  static final Text EMPTY = new Text("", "");

  public String in(Language language) {
    return english.isEmpty() || (language == Language.KO && !korean.isEmpty()) ? korean : english;
  }

  public boolean isEmpty() {
    return english.isEmpty() && korean.isEmpty();
  }
}
