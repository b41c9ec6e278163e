package dev.fiberscope.story;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Locale;
import java.util.Set;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;

/**
 * An image file for a slide, which is known to be whole. Two are equal only if they are the same
 * object.
 */
public final class Illustration {
  private static final int MOST_MEGABYTES = 20;
  private static final int MOST_MEGAPIXELS = 40;
  private static final Set<String> FORMATS = Set.of("png", "jpeg", "gif");

  private final byte[] bytes;
  private final String format;
  private final int width;
  private final int height;

  private Illustration(byte[] bytes, String format, int width, int height) {
    this.bytes = bytes;
    this.format = format;
    this.width = width;
    this.height = height;
  }

  /** Reads the file that a lesson calls {@code name}. */
  public static Illustration read(Path file, String name) {
    try {
      if (Files.size(file) > MOST_MEGABYTES << 20) {
        throw tooLarge(name);
      }
      return decode(Files.readAllBytes(file), name);
    } catch (IOException failure) {
      throw new StoryException("lesson.unreadable", name, failure.toString());
    }
  }

  public byte[] bytes() {
    return bytes.clone();
  }

  public String mediaType() {
    return "image/" + format;
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  private static Illustration decode(byte[] bytes, String name) {
    var input = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes));
    Iterator<ImageReader> readers = ImageIO.getImageReaders(input);
    if (!readers.hasNext()) {
      throw new StoryException("lesson.image", name);
    }
    ImageReader reader = readers.next();
    try (input) {
      reader.setInput(input);
      String format = reader.getFormatName().toLowerCase(Locale.ROOT);
      if (!FORMATS.contains(format)) {
        throw new StoryException("lesson.image", name);
      }
      if ((long) reader.getWidth(0) * reader.getHeight(0) > MOST_MEGAPIXELS * 1_000_000L) {
        throw tooLarge(name);
      }
      // A damaged file would be painted as nothing, so a few of its pixels are read now.
      ImageReadParam few = reader.getDefaultReadParam();
      few.setSourceSubsampling(16, 1, 0, 0);
      reader.read(0, few);
      return new Illustration(bytes, format, reader.getWidth(0), reader.getHeight(0));
    } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException damaged) {
      throw new StoryException("lesson.image", name);
    } finally {
      reader.dispose();
    }
  }

  private static StoryException tooLarge(String name) {
    return new StoryException("lesson.image-large", name, MOST_MEGABYTES, MOST_MEGAPIXELS);
  }
}
