package dev.fiberscope.story;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.IntStream;

/** The words of one picture, with code between backticks. Any of them may be empty. */
public record Caption(String headline, String text, List<String> choices) {
  public static final Caption NONE = new Caption("", "");

  public Caption(String headline, String text) {
    this(headline, text, List.of());
  }

  public static String letterOf(int choice) {
    return Character.toString('A' + choice);
  }

  /** The text and the choices as one line, for subtitles and screen readers. */
  public String spoken() {
    return (text
            + " "
            + IntStream.range(0, choices.size())
                .mapToObj(at -> "(" + letterOf(at) + ") " + choices.get(at))
                .collect(joining(" · ")))
        .strip();
  }
}
