package dev.fiberscope.trace.page;

import java.awt.color.ColorSpace;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;
import net.coobird.thumbnailator.util.exif.ExifUtils;
import net.coobird.thumbnailator.util.exif.Orientation;

/**
 * What the start of a PNG, JPEG, GIF or WebP file says. The size is that of the picture once it is
 * upright.
 *
 * @param turn how it is stored
 */
public record ImageHeader(String mediaType, int width, int height, Orientation turn, boolean rgb) {
  private static final int LONGEST_HEADER = 1 << 17;

  /** Empty for a file of any other kind. */
  public static Optional<ImageHeader> of(byte[] file) {
    String start =
        new String(file, 0, Math.min(file.length, LONGEST_HEADER), StandardCharsets.ISO_8859_1);
    if (!start.matches("(?s)(\\x89PNG|\\xff\\xd8|GIF8|RIFF....WEBP).*")) {
      return Optional.empty();
    }
    try (var stream = new MemoryCacheImageInputStream(new ByteArrayInputStream(file))) {
      ImageReader reader = ImageIO.getImageReaders(stream).next();
      reader.setInput(stream, true, true);
      String format = reader.getFormatName().toLowerCase(Locale.ROOT);
      Orientation turn =
          format.equals("jpeg") ? turnOf(file, start.indexOf("Exif\0\0")) : Orientation.TOP_LEFT;
      boolean sideways = turn.compareTo(Orientation.LEFT_TOP) >= 0;
      return Optional.of(
          new ImageHeader(
              "image/" + format,
              sideways ? reader.getHeight(0) : reader.getWidth(0),
              sideways ? reader.getWidth(0) : reader.getHeight(0),
              turn,
              reader.getImageTypes(0).next().getColorModel().getColorSpace().getType()
                  == ColorSpace.TYPE_RGB));
    } catch (IOException | RuntimeException damaged) {
      return Optional.empty();
    }
  }

  /** Whether every reader can show it, and shows it alike. */
  public boolean isPlain() {
    return rgb && turn == Orientation.TOP_LEFT && !mediaType.equals("image/webp");
  }

  public PageImage with(byte[] file) {
    return new PageImage(mediaType, Base64.getEncoder().encodeToString(file), width, height);
  }

  /** A camera stores the picture as its sensor lay, with a note of how to turn it. */
  private static Orientation turnOf(byte[] file, int exif) {
    try {
      return Objects.requireNonNullElse(
          exif < 0
              ? null
              : ExifUtils.getOrientationFromExif(
                  Arrays.copyOfRange(file, exif, exif + LONGEST_HEADER)),
          Orientation.TOP_LEFT);
    } catch (RuntimeException damagedNote) {
      return Orientation.TOP_LEFT;
    }
  }
}
