package dev.fiberscope.story.lesson;

import dev.fiberscope.story.StoryException;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;

/** The folder of a lesson file. The lesson may be a stranger's, so no name leads out of it. */
final class DiskFolder implements Folder {
  private static final int MOST_KILOBYTES = 512;

  private final Path folder;

  DiskFolder(Path lesson) {
    Path file = lesson.toAbsolutePath();
    this.folder = Objects.requireNonNullElse(file.getParent(), file).normalize();
  }

  @Override
  public String read(String name) {
    Path file = folder.resolve(name);
    try {
      if (!Files.isRegularFile(file)) {
        throw new StoryException("lesson.missing", name);
      }
      if (Files.size(file) > MOST_KILOBYTES * 1024L) {
        throw new StoryException("lesson.large", name, MOST_KILOBYTES);
      }
      return Files.readString(file);
    } catch (CharacterCodingException notText) {
      throw new StoryException("lesson.encoding", name);
    } catch (IOException failure) {
      throw StoryException.unreadable(name, failure);
    }
  }

  @Override
  public Source program(String name) {
    Path file = inside(name);
    return new Source.OnDisk(String.valueOf(file.getFileName()), file, folder);
  }

  @Override
  public boolean hasFolder(String name) {
    try {
      return Files.isDirectory(inside(name));
    } catch (StoryException outOfReach) {
      return false;
    }
  }

  @Override
  public Path file(String name) {
    Path file = inside(name);
    if (Files.isDirectory(file)) {
      throw new StoryException("lesson.missing", name);
    }
    return file;
  }

  @Override
  public Lesson lesson(String name) {
    if (!Lesson.isLessonFile(name)) {
      return Course.find(name).orElseThrow(() -> new StoryException("lesson.no-such-id", name));
    }
    Path file = inside(name);
    return LessonParser.read(new DiskFolder(file), String.valueOf(file.getFileName()), false);
  }

  private Path inside(String name) {
    try {
      Path written = folder.resolve(name.replace('\\', '/')).normalize();
      // The name is judged before the disk is asked, so a fault tells nothing of what lies outside.
      if (!written.startsWith(folder)) {
        throw new StoryException("lesson.outside", name);
      }
      Path file = folder;
      for (Path step : folder.relativize(written)) {
        file = onDisk(file, step);
        if (Files.exists(file) && !file.toRealPath().startsWith(folder.toRealPath())) {
          throw new StoryException("lesson.outside", name);
        }
      }
      if (!Files.isRegularFile(file) && !Files.isDirectory(file)) {
        throw new StoryException("lesson.missing", name);
      }
      return file;
    } catch (InvalidPathException | IOException failure) {
      throw new StoryException("lesson.missing", name);
    }
  }

  /**
   * A talk from macOS or Windows may spell a name in another case, or its Hangul in another
   * encoding.
   */
  private static Path onDisk(Path parent, Path name) throws IOException {
    Path exact = parent.resolve(name);
    if (Files.exists(exact)) {
      return exact;
    }
    try (Stream<Path> entries = Files.list(parent)) {
      return entries
          .filter(entry -> folded(entry).equals(folded(exact)))
          .sorted()
          .findFirst()
          .orElse(exact);
    }
  }

  private static String folded(Path path) {
    return Normalizer.normalize(path.toString(), Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
  }
}
