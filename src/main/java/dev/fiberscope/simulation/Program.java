package dev.fiberscope.simulation;

import dev.fiberscope.script.Position;
import dev.fiberscope.script.RunAbort;
import dev.fiberscope.script.source.PastedText;
import dev.fiberscope.script.source.SourceText;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What a person wants to run.
 *
 * @param name its file name, whose extension tells TypeScript, HTML and ES modules
 * @param folder where its imports are found; null if it has none, as when it was never saved
 */
public record Program(String name, String text, @Nullable Path folder) {
  public static Program of(String name, String text) {
    return new Program(name, text, null);
  }

  public static Program read(Path file) throws RunErrorException {
    return read(file, Settings.NONE);
  }

  /** Reads a file within the size limit. The text has no byte-order mark and no CR. */
  public static Program read(Path file, Settings limits) throws RunErrorException {
    String name = String.valueOf(file.getFileName());
    RunAbort stop;
    try {
      String text = SourceText.read(file, limits.whole(Setting.MAX_SOURCE));
      return new Program(name, PastedText.shown(text), file.toAbsolutePath().getParent());
    } catch (RunAbort refused) {
      stop = refused;
    } catch (NoSuchFileException missing) {
      stop = new RunAbort("file.missing");
    } catch (IOException failure) {
      stop = new RunAbort("file.unreadable", String.valueOf(failure.getMessage()));
    }
    throw new RunErrorException(RunError.of(stop, new Position(name, 1, 1)));
  }

  public Program withText(String newText) {
    return new Program(name, newText, folder);
  }

  Position start() {
    return new Position(name, 1, 1);
  }
}
