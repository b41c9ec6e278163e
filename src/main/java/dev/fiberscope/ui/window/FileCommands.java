package dev.fiberscope.ui.window;

import static java.util.Objects.requireNonNull;

import dev.fiberscope.ui.command.Command;
import dev.fiberscope.ui.command.Commands;
import dev.fiberscope.ui.session.ChapterAdder;
import dev.fiberscope.ui.session.Notice;
import dev.fiberscope.ui.session.Session;
import dev.fiberscope.ui.settings.Phrase;
import java.nio.file.Path;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The commands that open and save. */
final class FileCommands {
  private final Session session;
  private final Window owner;
  private final FileDialogs dialogs;

  private FileCommands(Session session, Window owner, FileDialogs dialogs) {
    this.session = session;
    this.owner = owner;
    this.dialogs = dialogs;
  }

  static void addTo(Session session, Window owner, FileDialogs dialogs) {
    var files = new FileCommands(session, owner, dialogs);
    Commands commands = session.commands();
    commands.add("new", session.library()::openNew, "Shortcut+N");
    commands.add("open", files::open, "Shortcut+O");
    commands.addList("recent", files::recent, "Shortcut+Shift+O");
    commands.add("save", files::save, "Shortcut+S");
    commands.add("save-as", files::saveAs, "Shortcut+Shift+S");
    commands.add("revert", files::revert, "Shortcut+R").enabledWhile(session.document().edited());
    commands
        .add("add-chapter", files::addChapter, "Shortcut+Shift+A")
        .enabledWhile(
            Bindings.createBooleanBinding(
                () -> session.playback().hasRun() && !session.run().stale().getValue(),
                session.run().loaded(),
                session.run().stale()));
  }

  private void open() {
    dialogs.toOpen(owner, folder()).ifPresent(file -> session.library().open(file.toString()));
  }

  private List<Command> recent() {
    return session.library().recentFiles().stream()
        .map(
            file ->
                new Command(file, () -> session.library().open(file)).titled(Phrase.literal(file)))
        .toList();
  }

  private boolean save() {
    Path file = file();
    return file == null ? saveAs() : session.library().save(file);
  }

  private boolean saveAs() {
    return dialogs
        .toSave(owner, folder(), session.document().program().name())
        .map(session.library()::save)
        .orElse(false);
  }

  private void revert() {
    session.document().revert();
    session.notice().set(new Notice(Notice.Kind.PASSING, Phrase.of("file.reverted"), "undo"));
  }

  /** A chapter names its program's file, so the program is saved first. */
  private void addChapter() {
    if ((file() != null && !session.document().edited().getValue()) || save()) {
      ChapterAdder.addHere(session, requireNonNull(file()));
    }
  }

  private @Nullable Path file() {
    return session.document().saved().getValue().file();
  }

  private @Nullable Path folder() {
    return session.library().recentFiles().stream()
        .findFirst()
        .map(file -> Path.of(file).getParent())
        .orElse(null);
  }
}
