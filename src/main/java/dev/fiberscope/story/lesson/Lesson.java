package dev.fiberscope.story.lesson;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A lesson, or a talk, whose chapters are those of its lessons in order.
 *
 * @param id its file name without {@code .md}
 * @param spec the run that it opens with
 * @param settings every one that its runs ask for
 */
public record Lesson(
    String id,
    Text title,
    Text summary,
    RunSpec spec,
    List<Chapter> chapters,
    List<SettingLine> settings) {
  /** The version of the format that is written, and the newest that can be read. */
  static final int FORMAT = 2;

  static final String EXTENSION = ".md";

  public static boolean isLessonFile(String name) {
    return name.toLowerCase(Locale.ROOT).endsWith(EXTENSION);
  }

  /** The lesson that a command line names by id or by file; empty if it names a program. */
  public static Optional<Lesson> named(String name) {
    return isLessonFile(name) ? Optional.of(read(Path.of(name))) : Course.find(name);
  }

  /** Reads a lesson file. Any fault in it is a {@link StoryException} that names the line. */
  public static Lesson read(Path file) {
    return LessonParser.read(new DiskFolder(file), String.valueOf(file.getFileName()), true);
  }

  /** As {@link #read}, for text that is not yet saved to that file. */
  public static Lesson parse(String markdown, Path file) {
    return new LessonParser(new DiskFolder(file), String.valueOf(file.getFileName()), true)
        .parse(markdown);
  }

  /** Its chapters, grouped by run. A lesson with no chapters has one run with none. */
  public List<LessonRun> runs() {
    if (chapters.isEmpty()) {
      return List.of(new LessonRun(spec, null, chapters));
    }
    List<LessonRun> runs = new ArrayList<>();
    int first = 0;
    for (int next = 1; next <= chapters.size(); next++) {
      if (next == chapters.size() || !chapters.get(next).continues(chapters.get(first))) {
        Chapter opening = chapters.get(first);
        runs.add(new LessonRun(opening.spec(), opening.versus(), chapters.subList(first, next)));
        first = next;
      }
    }
    return runs;
  }
}
