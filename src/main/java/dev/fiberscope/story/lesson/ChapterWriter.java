package dev.fiberscope.story.lesson;

import static java.util.stream.Collectors.joining;

import dev.fiberscope.story.Panel;
import dev.fiberscope.story.Quote;
import dev.fiberscope.story.anchor.Anchor;
import dev.fiberscope.trace.Trace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes lesson Markdown from what is on screen, so that nobody has to learn the format first. */
public final class ChapterWriter {
  private static final Pattern MARKDOWN_SIGN = Pattern.compile("[\\\\*_\\[\\]<&#]");

  private static final Pattern BULLET = Pattern.compile("\\s*[-*+]\\s+");

  private ChapterWriter() {}

  /**
   * A chapter to be written.
   *
   * @param program the program's path from the lesson's folder
   * @param settings those that override the program's header
   */
  public record Sketch(
      String title,
      String text,
      String program,
      Map<String, String> settings,
      int step,
      List<Panel> panels) {}

  /** A lesson with no chapters yet, for a program in its folder. */
  public static String newLesson(String title, String program) {
    return "# %s\n\n- format: %d\n- program: %s\n"
        .formatted(escaped(title), Lesson.FORMAT, Quote.printable(program));
  }

  /**
   * A lesson's text with one more chapter. It goes among the chapters of the same run in the order
   * of their steps, or at the end if there are none.
   *
   * @param file where the lesson is, or will be, saved
   * @param trace the run of the sketch's program and settings
   */
  public static String add(String markdown, Path file, Trace trace, Sketch sketch) {
    String name = String.valueOf(file.getFileName());
    List<Section> sections = Outline.of(markdown, name);
    String chapter = chapter(sections, trace, sketch);
    List<String> lines = new ArrayList<>(markdown.stripTrailing().lines().toList());
    lines.add("");
    List<Chapter> chapters =
        Lesson.parse(String.join("\n", lines) + "\n" + chapter, file).chapters();
    Chapter next = chapterAfter(chapters, trace, sketch.step());
    if (next.answers() != null) {
      sections.stream()
          .filter(
              section -> section.line == next.place().line() && section.field("answer").isEmpty())
          .forEach(section -> claimAnswer(section, lines));
    }
    lines.add(next.place().line() - 1, chapter);
    String text = String.join("\n", lines).stripTrailing() + "\n";
    return markdown.contains("\r\n") ? text.replace("\n", "\r\n") : text;
  }

  /** The answer would otherwise go to the new chapter, which now comes right after the question. */
  private static void claimAnswer(Section section, List<String> lines) {
    int anchor = section.field("at").orElseThrow().line() - 1;
    Matcher bullet = BULLET.matcher(lines.get(anchor));
    lines.add(anchor, (bullet.lookingAt() ? bullet.group() : "- ") + "answer: here");
  }

  /** The chapter whose place the new one takes. That is itself if it stays last, as it is now. */
  private static Chapter chapterAfter(List<Chapter> chapters, Trace trace, int step) {
    Chapter added = chapters.getLast();
    int index = chapters.size() - 1;
    for (int at = index - 1; at >= 0; at--) {
      if (!chapters.get(at).isSlide() && added.continues(chapters.get(at))) {
        boolean earlier = chapters.get(at).step(trace) <= step;
        index = earlier ? at + 1 : at;
        if (earlier) {
          break;
        }
      }
    }
    return chapters.get(index);
  }

  private static String chapter(List<Section> sections, Trace trace, Sketch sketch) {
    List<String> lines = new ArrayList<>(List.of("## " + escaped(sketch.title()), ""));
    lines.add("- at: " + Anchor.describe(trace, sketch.step()));
    Optional<String> usual =
        sections.stream()
            .findFirst()
            .flatMap(head -> head.field("program"))
            .map(Section.Field::value);
    if (!usual.equals(Optional.of(sketch.program()))) {
      lines.add("- program: " + Quote.printable(sketch.program()));
    }
    if (!sketch.settings().isEmpty()) {
      lines.add(
          new TreeMap<>(sketch.settings())
              .entrySet().stream()
                  .map(setting -> setting.getKey() + " " + setting.getValue())
                  .collect(joining(", ", "- settings: ", "")));
    }
    if (!sketch.panels().isEmpty()) {
      lines.add(sketch.panels().stream().map(Panel::id).collect(joining(", ", "- panels: ", "")));
    }
    lines.add("");
    if (!sketch.text().isBlank()) {
      // A sign or a number at the start would begin a list, a quotation or a code block.
      lines.add(
          escaped(sketch.text()).replaceFirst("^(\\d*)([-+>~.)]|`(?=``))", "$1\\\\$2") + "\n");
    }
    return String.join("\n", lines);
  }

  /**
   * Text on one line that Markdown reads back as it is. Code between backticks needs no escapes.
   */
  private static String escaped(String text) {
    String[] parts = Quote.printable(text).strip().split("`", -1);
    for (int part = 0; part < parts.length; part += 2) {
      parts[part] = MARKDOWN_SIGN.matcher(parts[part]).replaceAll("\\\\$0");
    }
    return String.join("`", parts);
  }
}
