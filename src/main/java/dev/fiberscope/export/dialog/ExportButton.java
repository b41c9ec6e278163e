package dev.fiberscope.export.dialog;

import dev.fiberscope.ui.session.Session;
import dev.fiberscope.ui.window.Extension;
import dev.fiberscope.ui.window.FileDialogs;
import dev.fiberscope.ui.window.MainWindow;
import org.kordamp.ikonli.feather.Feather;

/** Gives a window the command that opens the export dialog. */
public record ExportButton(FileDialogs files) implements Extension {
  @Override
  public void install(MainWindow window) {
    Session session = window.session();
    window.addButton(
        session
            .commands()
            .add("export", () -> ExportDialog.open(window, files), "Shortcut+E")
            .enabledWhile(session.run().loaded().map(shown -> shown.run().trace().size() > 0)),
        Feather.FILM);
  }
}
