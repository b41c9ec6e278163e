package dev.fiberscope.ui.window;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Asks a person for a file. A headless screen has no such dialogs, so tests answer for them. */
public interface FileDialogs {
  Optional<Path> toOpen(Window owner, @Nullable Path folder);

  Optional<Path> toOpenFolder(Window owner, @Nullable Path folder);

  Optional<Path> toSave(Window owner, @Nullable Path folder, String name);

  /** The system's own dialogs. */
  static FileDialogs ofSystem() {
    return new FileDialogs() {
      @Override
      public Optional<Path> toOpen(Window owner, @Nullable Path folder) {
        return Optional.ofNullable(chooser(folder).showOpenDialog(owner)).map(File::toPath);
      }

      @Override
      public Optional<Path> toOpenFolder(Window owner, @Nullable Path folder) {
        var chooser = new DirectoryChooser();
        chooser.setInitialDirectory(chooser(folder).getInitialDirectory());
        return Optional.ofNullable(chooser.showDialog(owner)).map(File::toPath);
      }

      @Override
      public Optional<Path> toSave(Window owner, @Nullable Path folder, String name) {
        FileChooser chooser = chooser(folder);
        chooser.setInitialFileName(name);
        return Optional.ofNullable(chooser.showSaveDialog(owner)).map(File::toPath);
      }
    };
  }

  private static FileChooser chooser(@Nullable Path folder) {
    var chooser = new FileChooser();
    if (folder != null && Files.isDirectory(folder)) {
      chooser.setInitialDirectory(folder.toFile());
    }
    return chooser;
  }
}
