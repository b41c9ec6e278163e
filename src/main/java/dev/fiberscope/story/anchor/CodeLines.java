package dev.fiberscope.story.anchor;

import dev.fiberscope.story.Highlights;
import dev.fiberscope.story.StoryException;
import dev.fiberscope.trace.StackEvent.FileLoaded;
import dev.fiberscope.trace.Trace;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds lines of a program by their numbers or, so that they outlive edits, by what they say. */
public final class CodeLines {
  private static final Pattern ITEM = Pattern.compile("(?:\"[^\"]*+\"|[^,])++");
  private static final Pattern NUMBERS = Pattern.compile("(\\d{1,9})(?: ?[-–] ?(\\d{1,9}))?");

  private CodeLines() {}

  /**
   * Reads a list such as {@code 3, 7-9, setQuery, "function Row" .. "}"}. The lines are those of
   * the first file of the run that has them all.
   */
  public static Highlights.Lines find(Trace trace, String list) {
    List<String> items = ITEM.matcher(list).results().map(item -> item.group().strip()).toList();
    for (int step = 0; step < trace.size(); step++) {
      if (trace.event(step) instanceof FileLoaded(String file, String text)) {
        List<String> lines = text.stripTrailing().lines().toList();
        List<List<Integer>> found = items.stream().map(item -> numbersOf(item, lines)).toList();
        if (found.stream().noneMatch(List::isEmpty)) {
          return new Highlights.Lines(
              file, Set.copyOf(found.stream().flatMap(List::stream).toList()));
        }
      }
    }
    throw new StoryException("lines.none", list);
  }

  private static List<Integer> numbersOf(String item, List<String> lines) {
    Matcher numbers = NUMBERS.matcher(item);
    String[] ends = item.split(" \\.\\. ", 2);
    int first =
        numbers.matches() ? Integer.parseInt(numbers.group(1)) : lineWith(ends[0], lines, 0);
    int last =
        numbers.matches() && numbers.group(2) != null
            ? Integer.parseInt(numbers.group(2))
            : ends.length == 2 ? lineWith(ends[1], lines, first) : first;
    return first < 1 || last > lines.size()
        ? List.of()
        : IntStream.rangeClosed(first, last).boxed().toList();
  }

  /** The number of the first line after {@code after} that has the text; 0 for none. */
  private static int lineWith(String quoted, List<String> lines, int after) {
    String text = quoted.strip().replaceAll("^([\"`])(.*)\\1$", "$2");
    return 1
        + IntStream.range(after, lines.size())
            .filter(at -> lines.get(at).contains(text))
            .findFirst()
            .orElse(-1);
  }
}
