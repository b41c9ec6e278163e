package dev.fiberscope.ui.session;

import dev.fiberscope.runs.OpenRun;
import dev.fiberscope.simulation.RunErrorException;
import dev.fiberscope.simulation.Settings;
import dev.fiberscope.story.StoryException;
import dev.fiberscope.story.lesson.Course;
import dev.fiberscope.story.lesson.RunSpec;
import dev.fiberscope.ui.document.Document;
import dev.fiberscope.ui.document.Drafts;
import dev.fiberscope.ui.document.Saved;
import dev.fiberscope.ui.settings.Phrase;
import java.io.File;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;

/** Opens, saves and remembers files and lessons. */
public final class Library {
  private static final String RECENT = "recent";
  private static final int MOST_RECENT = 10;

  /** Work on files that may fail in a way that a person should hear of. */
  @FunctionalInterface
  interface FileWork {
    void run() throws RunErrorException, IOException;
  }

  private final Session session;
  private final Drafts drafts;
  private final ObjectProperty<List<String>> recent;
  private final DiskChanges diskChanges;

  Library(Session session, Drafts drafts) {
    this.session = session;
    this.drafts = drafts;
    recent = session.preferences().lines(RECENT);
    diskChanges = new DiskChanges(session, this);
  }

  /** Why these files or lessons cannot be opened, if they cannot. */
  public static Optional<Phrase> faultIn(List<String> names, Settings flags) {
    return faultOf(
        () -> {
          for (OpenRun part : partsOf(names)) {
            Saved.read(part, flags);
          }
        });
  }

  /** Opens these as one talk; with none, what was open last, or at first the opening lesson. */
  public void start(List<String> names) {
    if (!names.isEmpty()) {
      open(names);
    } else if (recent.get().isEmpty()
        || faultOf(() -> openNow(List.of(recent.get().getFirst()))).isPresent()) {
      open(Course.OPENING);
    }
  }

  /** Opens a program, a lesson file or a lesson's id. */
  public void open(String name) {
    open(List.of(name));
  }

  /** Opens several as one talk. */
  public void open(List<String> names) {
    attempt(() -> openNow(names));
  }

  public void openNew() {
    OpenRun part =
        OpenRun.untitled(Phrase.of("file.new").in(session.appearance().language().get()));
    attempt(() -> session.open(List.of(part)));
    remember(part.origin());
  }

  /** The files that were opened lately, newest first. */
  public List<String> recentFiles() {
    return recent.get().stream().filter(Library::isFile).toList();
  }

  /** The unsaved texts that opening a built-in lesson would not bring back. */
  public List<Drafts.Draft> unsaved() {
    List<Drafts.Draft> all = drafts.all();
    return all.stream()
        .filter(
            draft ->
                isFile(draft.origin())
                    || OpenRun.isUntitled(draft.origin())
                    || draft.isBehindAnother(all))
        .toList();
  }

  /**
   * Opens what a draft was made in or, if that would show a newer one, the draft as a new program.
   */
  public void recover(Drafts.Draft draft) {
    if (draft.isBehindAnother(drafts.all())) {
      openNew();
      session.document().adopt(draft);
    } else {
      open(draft.origin());
    }
  }

  /**
   * Saves the text, and says whether it could. Under a new name it is a plain program from then on.
   */
  public boolean save(Path file) {
    Path before = session.document().saved().getValue().file();
    try {
      session.document().saveTo(file);
    } catch (IOException failure) {
      session.notice().set(Notice.fault(Phrase.of("file.not-saved", file.getFileName(), failure)));
      return false;
    }
    Saved now = session.document().saved().getValue();
    if (!Objects.equals(now.file(), before)) {
      session.overrides().set(session.settings());
      attempt(() -> retell(List.of(now.origin())));
    }
    session.notice().set(Notice.passing("file.saved", file.getFileName()));
    return true;
  }

  /** Does work on files, and shows why it failed if it did. */
  void attempt(FileWork work) {
    faultOf(work).ifPresent(fault -> session.notice().set(Notice.fault(fault)));
  }

  /** Takes up a lesson file that was just written, within the talk if it is part of one. */
  void follow(Path lesson) throws RunErrorException {
    retell(lessonFiles().anyMatch(lesson::equals) ? origins() : List.of(lesson.toString()));
  }

  /** Reads all that is open again. */
  void reread() throws RunErrorException {
    retell(origins());
  }

  DiskChanges diskChanges() {
    return diskChanges;
  }

  private List<String> origins() {
    return session.tour().parts().stream().map(OpenRun::origin).distinct().toList();
  }

  /** Reads these again, and stays on the same program if they still hold it. */
  private void retell(List<String> names) throws RunErrorException {
    List<OpenRun> parts = partsOf(names);
    RunSpec current = session.tour().part().getValue().lessonRun().spec();
    OpenRun nearest = parts.get(Math.clamp(session.tour().index(), 0, parts.size() - 1));
    OpenRun next =
        nearest.lessonRun().spec().equals(current)
            ? nearest
            : parts.stream()
                .filter(part -> part.lessonRun().spec().equals(current))
                .findFirst()
                .orElse(nearest);
    if (session.read(next).origin().equals(session.document().saved().getValue().origin())) {
      session.retell(parts, next);
      diskChanges.watch();
    } else {
      session.open(parts);
    }
    remember(parts.getFirst().origin());
  }

  void replaceDocument(Saved saved) {
    Document document = session.document();
    if (document.edited().getValue()) {
      document.secure();
      session.notice().set(Notice.passing("draft.kept", document.program().name()));
    }
    report(document.open(saved));
  }

  private void openNow(List<String> names) throws RunErrorException {
    List<OpenRun> parts = partsOf(names);
    OpenRun first = parts.getFirst();
    boolean onlyInDraft =
        first.lesson() == null
            && isFile(first.origin())
            && drafts.of(first.origin()).isPresent()
            && faultOf(() -> session.read(first)).isPresent();
    if (OpenRun.isUntitled(first.origin()) && drafts.of(first.origin()).isEmpty()) {
      openNew();
      return;
    }
    session.open(onlyInDraft ? List.of(OpenRun.unsaved(first.origin(), "")) : parts);
    remember(first.origin());
  }

  Stream<Path> lessonFiles() {
    return session.tour().parts().stream().flatMap(part -> part.lessonFile().stream());
  }

  void report(Document.Standing standing) {
    if (standing != Document.Standing.SAME) {
      String key = standing == Document.Standing.DIVERGED ? "file.diverged" : "draft.restored";
      session.notice().set(new Notice(Notice.Kind.STAYING, Phrase.of(key), "revert"));
    }
  }

  /** Only files are kept for long. A lesson's id is there only to say what was open last. */
  private void remember(String origin) {
    recent.set(
        Stream.concat(Stream.of(origin), recentFiles().stream())
            .distinct()
            .limit(MOST_RECENT)
            .toList());
  }

  private static boolean isFile(String origin) {
    return new File(origin).isAbsolute();
  }

  private static List<OpenRun> partsOf(List<String> names) {
    return names.stream().flatMap(name -> OpenRun.of(name).stream()).toList();
  }

  private static Optional<Phrase> faultOf(FileWork work) {
    try {
      work.run();
      return Optional.empty();
    } catch (RunErrorException refused) {
      return Optional.of(
          language ->
              refused.problem().file() + ": " + refused.problem().message(language.locale()));
    } catch (StoryException fault) {
      return Optional.of(fault::message);
    } catch (IOException | InvalidPathException failure) {
      return Optional.of(Phrase.literal(failure.toString()));
    }
  }
}
