package dev.fiberscope.export;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.fiberscope.export.film.ExportException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A hidden folder beside the output, in which its files are written. They take their places only
 * once all are whole. A file is named as the output is, with a suffix before the extension.
 */
final class Staging implements AutoCloseable {
  /** A disk with less room than this is why a write failed. */
  private static final long NEARLY_NO_BYTES = 1 << 16;

  private static final String PREFIX = ".fiberscope-";
  private static final Pattern OWNED = Pattern.compile(Pattern.quote(PREFIX) + "(\\d{1,18})-\\d+");

  private final Path output;
  private final String stem;
  private final String extension;
  private final Path root;
  private final Path files;

  Staging(Path output) throws IOException {
    this.output = output;
    String name = String.valueOf(output.getFileName());
    stem = name.substring(0, name.lastIndexOf('.'));
    extension = name.substring(stem.length());
    Path folder = folderOf(output);
    if (!Files.isDirectory(folder)) {
      throw new ExportException("no-folder", folder);
    }
    if (!Files.isWritable(folder)) {
      throw new ExportException("read-only", folder);
    }
    sweep(folder);
    root = Files.createTempDirectory(folder, PREFIX + ProcessHandle.current().pid() + "-");
    files = root.resolve("files");
  }

  /** The suffix of a file in a series. Indexes count from 0 and names from 1. */
  static String suffix(int digits, int index) {
    return String.format(Locale.ROOT, "-%0" + digits + "d", index + 1);
  }

  static boolean isDiskFull(Path output, IOException failure) {
    var folder = folderOf(output).toFile();
    return reasonOf(failure).contains("No space left")
        || (folder.getTotalSpace() > 0 && folder.getUsableSpace() < NEARLY_NO_BYTES);
  }

  /** What went wrong, without the name of a file that no longer exists. */
  static String reasonOf(IOException failure) {
    return requireNonNullElse(
        failure instanceof FileSystemException named ? named.getReason() : failure.getMessage(),
        failure.getClass().getSimpleName());
  }

  /** Refuses to mix a series with the rest of a longer one, which an editor would read as one. */
  void reserveSeries(int digits, int count) {
    Path next = target(suffix(digits, count));
    if (Files.exists(next)) {
      throw new ExportException("longer-series", next);
    }
  }

  Path target(String suffix) {
    return output.resolveSibling(stem + suffix + extension);
  }

  /** Where to write the output itself. */
  Path file() throws IOException {
    return file("");
  }

  Path file(String suffix) throws IOException {
    return file(suffix, extension);
  }

  Path file(String suffix, String otherExtension) throws IOException {
    return named(stem + suffix + otherExtension);
  }

  /** Where to write another file of the output's folder. */
  Path named(String name) throws IOException {
    Path target = output.resolveSibling(name);
    if (Files.exists(target) && !Files.isRegularFile(target)) {
      throw new ExportException("not-a-file", target);
    }
    if (Files.exists(target) && !Files.isWritable(target)) {
      throw new ExportException("read-only", target);
    }
    // Making it now finds out whether the name is allowed, before the work is done.
    return Files.createFile(Files.createDirectories(files).resolve(name));
  }

  /** For files that are not part of the result. */
  Path scratch() {
    return root;
  }

  void commit() throws IOException {
    try (Stream<Path> staged = Files.list(files)) {
      for (Path file : staged.toList()) {
        Path target = output.resolveSibling(file.getFileName());
        Files.move(
            file,
            Files.exists(target) ? target.toRealPath() : target,
            StandardCopyOption.ATOMIC_MOVE);
      }
    }
  }

  @Override
  public void close() throws IOException {
    delete(root);
  }

  /** A process that is killed outright cannot clean up, so the next export to its folder does. */
  private static void sweep(Path folder) {
    for (String name : requireNonNullElse(folder.toFile().list(), new String[0])) {
      Matcher owned = OWNED.matcher(name);
      try {
        if (owned.matches() && ProcessHandle.of(Long.parseLong(owned.group(1))).isEmpty()) {
          delete(folder.resolve(name));
        }
      } catch (IOException | UncheckedIOException anotherUsers) {
        // It does this export no harm.
      }
    }
  }

  private static void delete(Path folder) throws IOException {
    try (Stream<Path> leftovers = Files.walk(folder)) {
      for (Path path : leftovers.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(path);
      }
    }
  }

  private static Path folderOf(Path output) {
    return requireNonNull(output.toAbsolutePath().getParent());
  }
}
