package dev.fiberscope.script.source;

import dev.fiberscope.script.RunAbort;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The only files that a program can load: itself, and the source files in its own folder. */
public final class ProgramFiles {
  /** Where a program believes that it lives. The real folder is none of its business. */
  public static final String FOLDER = "/app";

  private static final List<String> EXTENSIONS =
      List.of(".js", ".jsx", ".ts", ".tsx", ".mjs", ".cjs", ".json");

  private final Code entry;
  private final @Nullable Path folder;
  private final int maxKilobytes;
  private final Map<String, Code> byName = new HashMap<>();

  /** The folder is null for a program that has not been saved. */
  public ProgramFiles(String name, String text, @Nullable Path folder, int maxKilobytes) {
    this.entry = codeOf(name, text);
    this.folder = folder;
    this.maxKilobytes = maxKilobytes;
    byName.put(name, entry);
  }

  public Code entry() {
    return entry;
  }

  /** Whether an import names a file rather than a package. */
  public static boolean isPath(String specifier) {
    return specifier.matches("(?s)(\\.|[/\\\\]|file:|[A-Za-z]:[/\\\\]).*");
  }

  /** The file that {@code ./Name} or {@code ./Name.js} stands for. */
  public Code sibling(String specifier) {
    String name = specifier.startsWith("./") ? specifier.substring(2) : specifier;
    if (name.matches("(?s)\\.*|.*[/\\\\:].*")) {
      throw new RunAbort("import.outside", specifier);
    }
    for (String candidate : candidates(name)) {
      Code code = byName.computeIfAbsent(candidate, _ -> read(candidate, specifier));
      if (code != null) {
        return code;
      }
    }
    throw new RunAbort("import.missing", specifier);
  }

  /** As in bundlers, the extension may be left out, and {@code .js} may stand for TypeScript. */
  private static List<String> candidates(String name) {
    List<String> names = new ArrayList<>();
    if (EXTENSIONS.stream().anyMatch(name::endsWith)) {
      names.add(name);
    }
    String stem = name.replaceFirst("\\.jsx?$", "");
    EXTENSIONS.forEach(extension -> names.add(stem + extension));
    return names;
  }

  private @Nullable Code read(String name, String specifier) {
    try {
      if (folder == null || !Files.isRegularFile(folder.resolve(name))) {
        return null;
      }
      Path file = folder.resolve(name).toRealPath();
      if (!folder.toRealPath().equals(file.getParent())
          || EXTENSIONS.stream().noneMatch(file.toString()::endsWith)) {
        throw new RunAbort("import.outside", specifier);
      }
      return codeOf(name, SourceText.read(file, maxKilobytes));
    } catch (IOException | InvalidPathException unreadable) {
      return null;
    }
  }

  private static Code codeOf(String name, String text) {
    return Code.inPlace(name, name, PastedText.shown(text), PastedText.tidy(text));
  }
}
