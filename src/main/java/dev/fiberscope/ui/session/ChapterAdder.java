package dev.fiberscope.ui.session;

import static java.util.Objects.requireNonNull;

import dev.fiberscope.story.Language;
import dev.fiberscope.story.Panel;
import dev.fiberscope.story.lesson.ChapterWriter;
import dev.fiberscope.story.narration.Narrator;
import dev.fiberscope.trace.Trace;
import dev.fiberscope.ui.panel.PreparedRun;
import dev.fiberscope.ui.settings.Phrase;
import dev.fiberscope.ui.settings.WholeFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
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
            .tour()
            .part()
            .getValue()
            .lessonFile()
            .filter(lesson -> program.startsWith(folderOf(lesson)))
            .orElse(program.resolveSibling(stem + ".md"));
    ChapterWriter.Sketch sketch =
        sketch(session, folderOf(file).relativize(program).toString().replace('\\', '/'));
    session
        .library()
        .attempt(
            () -> {
              String markdown =
                  Files.exists(file) ? Files.readString(file) : ChapterWriter.newLesson(stem, name);
              WholeFile.write(file, ChapterWriter.add(markdown, file, trace, sketch));
              session.library().follow(file);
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
        session.panels().shown().getValue().stream().sorted(Panel.BY_IMPORTANCE).toList());
  }

  private static Path folderOf(Path file) {
    return requireNonNull(file.getParent());
  }
}
