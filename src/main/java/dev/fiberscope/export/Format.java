package dev.fiberscope.export;

import dev.fiberscope.export.film.ExportException;
import dev.fiberscope.export.film.Shape;
import dev.fiberscope.export.video.GifEncoder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;

/** The kinds of file, each named by its extension. */
public enum Format {
  MP4,
  GIF,
  PNG,
  /** The player, as one web page. */
  HTML,
  PDF,
  SVG,
  /** The trace, for Perfetto and Chrome's performance panel. */
  JSON,
  /** The captions alone. */
  VTT,
  /** The chapters' times, as video sites read them from a description. */
  TXT;

  public static Format of(Path file) {
    return Arrays.stream(values())
        .filter(format -> format.isNamedBy(file))
        .findFirst()
        .orElseThrow(() -> new ExportException("extension", file));
  }

  public boolean isNamedBy(Path file) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(extension());
  }

  public String extension() {
    return "." + name().toLowerCase(Locale.ROOT);
  }

  /** Whether it can hold a single moment. */
  public boolean holdsStill() {
    return this == PNG || this == SVG || this == PDF;
  }

  public boolean hasPixels() {
    return this == MP4 || this == GIF || this == PNG;
  }

  public Shape usualShape() {
    return this == GIF ? Shape.HD : Shape.FULL_HD;
  }

  public int usualRate() {
    return this == GIF ? 15 : 30;
  }

  public int highestRate() {
    return this == GIF ? GifEncoder.HIGHEST_RATE : 120;
  }
}
