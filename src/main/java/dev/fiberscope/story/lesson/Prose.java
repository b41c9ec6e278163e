package dev.fiberscope.story.lesson;

import dev.fiberscope.story.Language;
import dev.fiberscope.story.Quote;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gathers lines of both languages into a {@link Text}. */
final class Prose {
  private static final Pattern MARK = Pattern.compile("(?i)\\s*(ko|en)\\s*:(.*)", Pattern.DOTALL);

  private final StringBuilder english = new StringBuilder();
  private final StringBuilder korean = new StringBuilder();

  static boolean startsKorean(String line) {
    Matcher mark = MARK.matcher(line);
    return mark.matches() && mark.group(1).equalsIgnoreCase(Language.KO.code());
  }

  /** Adds a paragraph, which is English until a line starts with {@code ko:}. */
  Prose add(List<String> lines) {
    StringBuilder current = english;
    for (String line : lines) {
      Matcher mark = MARK.matcher(line);
      boolean marked = mark.matches();
      if (marked) {
        current = startsKorean(line) ? korean : english;
      }
      current.append(' ').append(Quote.printable(marked ? mark.group(2) : line).strip());
    }
    return this;
  }

  Text text() {
    return new Text(english.toString().strip(), korean.toString().strip());
  }
}
