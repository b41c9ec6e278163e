package dev.fiberscope.ui.session;

import static java.util.Objects.requireNonNull;

import dev.fiberscope.picture.view.PreparedRun;
import dev.fiberscope.story.Language;
import dev.fiberscope.story.lesson.ChapterWriter;
import dev.fiberscope.story.lesson.Lesson;
import dev.fiberscope.story.narration.Narrator;
import dev.fiberscope.trace.Trace;
import dev.fiberscope.ui.document.TextFile;
import dev.fiberscope.ui.settings.Phrase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes the playhead and the panels on show into a lesson file, as a new chapter. */
public final class ChapterAdder {
  private ChapterAdder() {}

  /** Adds to the open lesson file, or else to the one named after the program, beside it. */
  public static void addHere(Session session, Path program) {
    Trace trace = session.run().loaded().getValue().run().trace();
    String name = String.valueOf(program.getFileName());
    String stem = name.replaceFirst("\\.[^.]*$", "");
    Path file =
        session
            .walk()
            .openRun()
            .getValue()
            .lessonFile()
            .filter(lesson -> program.startsWith(folderOf(lesson)))
            .orElse(program.resolveSibling(stem + ".md"));
    ChapterWriter.Sketch sketch =
        sketch(session, folderOf(file).relativize(program).toString().replace('\\', '/'));
    session.attempt(
        () -> {
          // Read at the last moment, so that what was written in another editor stays.
          try {
            TextFile lesson = TextFile.read(file);
            if (Files.exists(file)) {
              // Refuses a file that is no lesson, or that would be damaged by being written as
              // UTF-8.
              Lesson.read(file);
            }
            String markdown =
                Files.exists(file) ? lesson.text() : ChapterWriter.newLesson(stem, name);
            lesson.write(ChapterWriter.add(markdown, file, trace, sketch));
          } catch (IOException failure) {
            session
                .notice()
                .set(
                    Notice.fault(
                        Phrase.of("file.not-saved", file.getFileName(), FileWork.reason(failure))));
            return;
          }
          var opener = new Opener(session);
          boolean open = session.walk().lessonFiles().anyMatch(file::equals);
          opener.reopen(open ? opener.origins() : List.of(file.toString()));
          session.notice().set(Notice.passing("chapter.added", file.getFileName()));
        });
  }

  private static ChapterWriter.Sketch sketch(Session session, String program) {
    PreparedRun prepared = session.run().loaded().getValue().prepared();
    Language language = session.appearance().language().get();
    int step = session.playback().step();
    Map<String, String> settings = new HashMap<>();
    session
        .settings()
        .chosen()
        .forEach(
            (setting, value) -> {
              if (!setting.isLimit()) {
                settings.put(setting.id(), value);
              }
            });
    return new ChapterWriter.Sketch(
        Phrase.of("chapter.title", prepared.trace().time(step)).in(language),
        Narrator.sentence(prepared.replay(), step, language),
        program,
        settings,
        step,
        session.panels().shown());
  }

  private static Path folderOf(Path file) {
    return requireNonNull(file.getParent());
  }
}
