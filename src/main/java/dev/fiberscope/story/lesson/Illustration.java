package dev.fiberscope.story.lesson;

import dev.fiberscope.story.StoryException;
import dev.fiberscope.trace.page.ImageHeader;
import dev.fiberscope.trace.page.PageImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Reads an image file for a slide, and refuses one that is not whole. */
final class Illustration {
  private static final int MOST_MEGABYTES = 20;
  private static final int MOST_MEGAPIXELS = 40;

  /** A talk is parsed again at each pause in typing, and a large image takes seconds to read. */
  private static final Map<Path, Known> KNOWN = new ConcurrentHashMap<>();

  private record Known(long bytes, FileTime modified, PageImage image) {}

  private Illustration() {}

  /** Reads the file that a lesson calls {@code name}. */
  static PageImage read(Path file, String name) {
    var tooLarge = new StoryException("lesson.image-large", name, MOST_MEGABYTES, MOST_MEGAPIXELS);
    var damaged = new StoryException("lesson.image", name);
    try {
      long size = Files.size(file);
      FileTime modified = Files.getLastModifiedTime(file);
      Known known = KNOWN.get(file);
      if (known != null && known.bytes == size && known.modified.equals(modified)) {
        return known.image;
      }
      if (size > MOST_MEGABYTES << 20) {
        throw tooLarge;
      }
      byte[] bytes = Files.readAllBytes(file);
      ImageHeader header = ImageHeader.of(bytes).orElseThrow(() -> damaged);
      if ((long) header.width() * header.height() > MOST_MEGAPIXELS * 1_000_000L) {
        throw tooLarge;
      }
      if (!isWhole(bytes)) {
        throw damaged;
      }
      PageImage image = header.with(bytes);
      KNOWN.put(file, new Known(size, modified, image));
      return image;
    } catch (IOException failure) {
      throw StoryException.unreadable(name, failure);
    }
  }

  /**
   * A damaged file would be painted as nothing or in part, so a few pixels of each row are read
   * now.
   */
  private static boolean isWhole(byte[] bytes) {
    List<String> warnings = new ArrayList<>();
    try (var input = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
      ImageReader reader = ImageIO.getImageReaders(input).next();
      reader.setInput(input);
      reader.addIIOReadWarningListener((_, warning) -> warnings.add(warning));
      ImageReadParam few = reader.getDefaultReadParam();
      few.setSourceSubsampling(16, 1, 0, 0);
      reader.read(0, few);
      reader.dispose();
    } catch (IOException | RuntimeException damaged) {
      return false;
    }
    // The end of a JPEG that has been cut off is only warned of.
    return warnings.stream().noneMatch(warning -> warning.startsWith("Truncated"));
  }
}
