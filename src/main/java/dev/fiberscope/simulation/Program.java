package dev.fiberscope.simulation;

import dev.fiberscope.script.Position;
import dev.fiberscope.script.RunAbort;
import dev.fiberscope.script.source.EntryPoint;
import dev.fiberscope.script.source.PastedText;
import dev.fiberscope.script.source.ProgramFiles;
import dev.fiberscope.script.source.Project;
import dev.fiberscope.script.source.SourceText;
import dev.fiberscope.trace.Visit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a person wants to run.
 *
 * @param name its first file, from {@code folder}. The extension tells TypeScript, HTML and ES
 *     modules.
 * @param folder what the names of its files start from; null if it has none, as when it was never
 *     saved
 * @param root the folder that no import leaves; null if only the files in {@code folder} itself are
 *     in reach
 * @param page the HTML file of a project, around its first script
 * @param unsaved the edited texts of its other files, by name
 * @param visit what a person did to its page live, which is played to it again
 */
public record Program(
    String name,
    String text,
    @Nullable Path folder,
    @Nullable Path root,
    @Nullable String page,
    Map<String, String> unsaved,
    Visit visit) {
  /** A single file, in the project that its folder belongs to. */
  public Program(String name, String text, @Nullable Path folder) {
    this(
        name,
        text,
        folder,
        folder == null ? null : Project.rootOf(folder),
        null,
        Map.of(),
        Visit.NONE);
  }

  public static Program of(String name, String text) {
    return new Program(name, text, null);
  }

  public static Program read(Path path) throws RunErrorException {
    return read(path, Settings.NONE, null);
  }

  public static Program read(Path path, Settings limits) throws RunErrorException {
    return read(path, limits, null);
  }

  /**
   * Reads a file, or the first file of a folder, within the size limit. The text has no byte-order
   * mark and no CR.
   *
   * @param fence a folder that the program must stay in, even if its project is larger
   */
  public static Program read(Path path, Settings limits, @Nullable Path fence)
      throws RunErrorException {
    boolean isFolder = Files.isDirectory(path);
    Path folder = isFolder ? path.toAbsolutePath().normalize() : path.toAbsolutePath().getParent();
    Path root = folder == null ? null : Project.rootOf(folder);
    if (root != null && fence != null && !root.startsWith(Project.real(fence))) {
      root = fence;
    }
    var entry =
        new EntryPoint(String.valueOf((isFolder ? Project.real(path) : path).getFileName()), null);
    RunAbort stop;
    try {
      if (isFolder) {
        entry =
            EntryPoint.of(new Project(path, root)).orElseThrow(() -> new RunAbort("file.noEntry"));
      }
      String text =
          SourceText.read(
              isFolder ? path.resolve(entry.script()) : path,
              entry.script(),
              limits.whole(Setting.MAX_SOURCE));
      return new Program(
          entry.script(), PastedText.shown(text), folder, root, entry.page(), Map.of(), Visit.NONE);
    } catch (RunAbort refused) {
      stop = refused;
    } catch (NoSuchFileException missing) {
      stop = new RunAbort("file.missing");
    } catch (IOException failure) {
      stop = new RunAbort("file.unreadable", String.valueOf(failure.getMessage()));
    }
    throw new RunErrorException(RunError.of(stop, new Position(entry.script(), 1, 1)));
  }

  public Program withText(String newText) {
    return new Program(name, newText, folder, root, page, unsaved, visit);
  }

  public Program withUnsaved(Map<String, String> texts) {
    return new Program(name, text, folder, root, page, Map.copyOf(texts), visit);
  }

  public Program withVisit(Visit other) {
    return new Program(name, text, folder, root, page, unsaved, other);
  }

  /** What one run reads it through. */
  ProgramFiles open(Settings limits) {
    SourceText.checkSize(name, text.length(), limits.whole(Setting.MAX_SOURCE));
    return new ProgramFiles(
        name,
        text,
        folder == null ? null : new Project(folder, root),
        page,
        unsaved,
        Limits.ofFiles(limits));
  }

  Position start() {
    return new Position(name, 1, 1);
  }
}
