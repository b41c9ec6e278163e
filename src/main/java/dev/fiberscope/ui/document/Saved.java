package dev.fiberscope.ui.document;

import dev.fiberscope.simulation.Program;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A program as it was last saved, and where.
 *
 * @param origin tells it from every other program: its file's path, if it has a file
 * @param file null if saving has to ask for one
 */
public record Saved(String origin, Program program, @Nullable Path file) {
  public static Saved of(Path file, Program program) {
    Path absolute = file.toAbsolutePath().normalize();
    return new Saved(absolute.toString(), program, absolute);
  }

  Saved withText(String text) {
    return new Saved(origin, program.withText(text), file);
  }
}
