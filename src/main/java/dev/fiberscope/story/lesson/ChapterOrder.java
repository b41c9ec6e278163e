package dev.fiberscope.story.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Moves a chapter within a lesson's text, and leaves every line as it was written. */
public final class ChapterOrder {
  /** The new text, and the line on which the chapter now starts. */
  public record Moved(String markdown, int line) {}

  private ChapterOrder() {}

  /** The indexes count the file's own chapters from 0. */
  public static Moved move(String markdown, int from, int to) {
    List<String> lines = markdown.lines().toList();
    int[] starts =
        IntStream.concat(
                Outline.of(markdown, "").stream().skip(1).mapToInt(section -> section.line - 1),
                IntStream.of(lines.size()))
            .toArray();
    List<String> chapters =
        IntStream.range(1, starts.length)
            .mapToObj(
                next ->
                    String.join("\n", lines.subList(starts[next - 1], starts[next])).stripTrailing()
                        + "\n\n")
            .collect(Collectors.toCollection(ArrayList::new));
    chapters.add(to, chapters.remove(from));
    String before =
        String.join("\n", lines.subList(0, starts[0]))
            + "\n"
            + String.join("", chapters.subList(0, to));
    return new Moved(
        (before + String.join("", chapters.subList(to, chapters.size()))).stripTrailing() + "\n",
        (int) before.lines().count() + 1);
  }
}
