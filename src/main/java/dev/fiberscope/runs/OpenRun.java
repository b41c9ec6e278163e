package dev.fiberscope.runs;

import dev.fiberscope.story.Card;
import dev.fiberscope.story.Language;
import dev.fiberscope.story.StoryException;
import dev.fiberscope.story.Words;
import dev.fiberscope.story.lesson.Chapter;
import dev.fiberscope.story.lesson.Course;
import dev.fiberscope.story.lesson.Lesson;
import dev.fiberscope.story.lesson.LessonRun;
import dev.fiberscope.story.lesson.RunSpec;
import dev.fiberscope.story.lesson.Source;
import dev.fiberscope.trace.Trace;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One run of whatever is open, with the chapters that are told over it. A plain program is one run
 * with no chapters, and a lesson or a talk is a row of runs.
 *
 * @param origin what opens it again: a lesson's id, a file's path or an untitled program's key
 */
public record OpenRun(String origin, @Nullable Lesson lesson, LessonRun lessonRun) {
  private static final String UNTITLED = "untitled:";

  /** What a session has until something is opened. */
  public static final OpenRun NONE = unsaved(UNTITLED, "");

  /** The runs of a lesson's id or of a file. A faulty lesson is a {@link StoryException}. */
  public static List<OpenRun> of(String name) {
    if (name.startsWith(UNTITLED)) {
      return List.of(unsaved(name, ""));
    }
    Optional<Lesson> builtIn = Course.find(name);
    if (builtIn.isPresent()) {
      return of(name, builtIn.get());
    }
    Path file = Path.of(name).toAbsolutePath().normalize();
    if (Lesson.isLessonFile(name)) {
      return of(file.toString(), RunSpecs.checked(Lesson.read(file)));
    }
    return List.of(
        plain(file.toString(), new Source.OnDisk(String.valueOf(file.getFileName()), file)));
  }

  public static OpenRun untitled(String text) {
    return unsaved(UNTITLED + UUID.randomUUID(), text);
  }

  /** A program with no file behind it, which may yet have a draft. */
  public static OpenRun unsaved(String origin, String text) {
    return plain(origin, new Source.Bundled(nameOf(origin), text));
  }

  /** The file name that an origin goes by. */
  public static String nameOf(String origin) {
    return isUntitled(origin) ? "untitled.jsx" : new File(origin).getName();
  }

  public static boolean isFile(String origin) {
    return new File(origin).isAbsolute();
  }

  public static boolean isUntitled(String origin) {
    return origin.startsWith(UNTITLED);
  }

  /** Its lesson's file, unless it is built in or has no lesson. */
  public Optional<Path> lessonFile() {
    return lesson != null && Lesson.isLessonFile(origin)
        ? Optional.of(Path.of(origin))
        : Optional.empty();
  }

  /** A card for every chapter, though an edit may have taken its anchor away. */
  public List<Card> cards(Trace trace, Language language) {
    // A lesson file's fault is for its author, who is likely the one who has opened it.
    return trace.size() == 0
        ? List.of()
        : lessonRun.cards(
            trace,
            language,
            (chapter, lost) ->
                lessonFile().isPresent()
                    ? lost.message(language)
                    : Words.of("window", language).get("lesson.lost", chapter.text().in(language)));
  }

  /** With no audio in its chapters. */
  public OpenRun silent() {
    return new OpenRun(
        origin,
        lesson,
        new LessonRun(
            lessonRun.spec(),
            lessonRun.versus(),
            lessonRun.chapters().stream().map(Chapter::silent).toList()));
  }

  public static List<OpenRun> of(String origin, Lesson lesson) {
    return lesson.runs().stream().map(lessonRun -> new OpenRun(origin, lesson, lessonRun)).toList();
  }

  private static OpenRun plain(String origin, Source program) {
    return new OpenRun(
        origin, null, new LessonRun(new RunSpec(program, Map.of()), null, List.of()));
  }
}
