package dev.fiberscope.story.lesson;

import static java.util.Objects.requireNonNull;

import dev.fiberscope.story.Language;
import dev.fiberscope.story.StoryException;
import dev.fiberscope.story.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The built-in lessons, in the order in which they are taught. Each is parsed on first use. */
public final class Course {
  /** The lesson that a newcomer is offered first. */
  public static final String OPENING = "tour";

  /** The example talk, which opens by its id as a lesson does, but is no part of the course. */
  public static final String TALK = "search-box";

  private static final Folder FOLDER = new BundledFolder();
  private static final Map<String, Part> PARTS = readContents();
  private static final Map<String, Lesson> PARSED = new ConcurrentHashMap<>();

  /** A group of lessons. */
  public enum Part {
    START,
    EVENT_LOOP,
    SCHEDULER,
    REACT;

    public String title(Language language) {
      return Words.of("story", language).get("part." + Words.keyOf(this));
    }
  }

  private Course() {}

  public static List<Lesson> lessons() {
    return PARTS.keySet().stream().map(Course::lesson).toList();
  }

  /** In order, without parsing any lesson. */
  public static List<String> ids() {
    return List.copyOf(PARTS.keySet());
  }

  public static Optional<Lesson> find(String id) {
    return PARTS.containsKey(id) || id.equals(TALK) ? Optional.of(lesson(id)) : Optional.empty();
  }

  /**
   * The texts of a copy of a built-in lesson, with its programs beside it. It replaces no program
   * that differs.
   */
  public static Map<Path, String> copyAt(String id, Path file) throws IOException {
    Map<Path, String> texts = new LinkedHashMap<>();
    lesson(id).runs().stream()
        .flatMap(run -> Stream.concat(Stream.of(run.spec()), Stream.ofNullable(run.versus())))
        .forEach(
            spec ->
                texts.put(
                    file.resolveSibling(spec.program().name()),
                    FOLDER.read(spec.program().name())));
    for (Map.Entry<Path, String> program : texts.entrySet()) {
      if (Files.exists(program.getKey())
          && !Files.readString(program.getKey()).equals(program.getValue())) {
        throw new StoryException("lesson.in-the-way", program.getKey());
      }
    }
    texts.put(file, FOLDER.read(id + Lesson.EXTENSION));
    return texts;
  }

  /** The part that one of {@link #lessons} is in. */
  public static Part partOf(Lesson lesson) {
    return requireNonNull(PARTS.get(lesson.id()));
  }

  /** All of a lesson that a search should find, in both languages. */
  public static String everything(Lesson lesson) {
    var text = new StringBuilder(lesson.id() + " " + both(lesson.title()) + both(lesson.summary()));
    for (LessonRun lessonRun : lesson.runs()) {
      if (lessonRun.spec().program() instanceof Source.Bundled program) {
        text.append(program.text());
      }
      lessonRun
          .chapters()
          .forEach(chapter -> text.append(both(chapter.title()) + both(chapter.text())));
    }
    return text.toString();
  }

  private static String both(Text text) {
    return text.english() + " " + text.korean() + " ";
  }

  private static Lesson lesson(String id) {
    return PARSED.computeIfAbsent(id, FOLDER::lesson);
  }

  /** Each line of the contents is a part and a lesson's id. */
  private static Map<String, Part> readContents() {
    Map<String, Part> parts = new LinkedHashMap<>();
    FOLDER
        .read("contents.txt")
        .lines()
        .map(line -> line.split(" ", 2))
        .forEach(entry -> parts.put(entry[1], Part.valueOf(entry[0])));
    return parts;
  }
}
