package dev.fiberscope.layout;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;

/** The bundled fonts. Widths come from their own tables, so they are the same on every machine. */
public enum Typeface {
  SANS("Pretendard-Regular"),
  BOLD("Pretendard-SemiBold"),
  CODE("JetBrainsMono-Regular"),
  CODE_BOLD("JetBrainsMono-Bold");

  private static final Map<Typeface, float[]> ADVANCES = new ConcurrentHashMap<>();

  private final String file;

  Typeface(String file) {
    this.file = file;
  }

  /** Each character's width as a share of the size, which is 0 for one that it lacks. */
  float[] advances() {
    return ADVANCES.computeIfAbsent(this, Typeface::read);
  }

  /** The face to try for a character that this one lacks. */
  Typeface fallback() {
    return this == BOLD || this == CODE_BOLD ? BOLD : SANS;
  }

  private float[] read() {
    try (InputStream in =
            Objects.requireNonNull(
                Typeface.class.getResourceAsStream("/assets/fonts/" + file + ".ttf"));
        TrueTypeFont font = new TTFParser().parse(new RandomAccessReadBuffer(in.readAllBytes()))) {
      CmapLookup glyphs = font.getUnicodeCmapLookup();
      float[] advances = new float[Character.MAX_VALUE + 1];
      for (int character = 0; character < advances.length; character++) {
        int glyph = glyphs.getGlyphId(character);
        advances[character] =
            glyph == 0 ? 0 : (float) font.getAdvanceWidth(glyph) / font.getUnitsPerEm();
      }
      return advances;
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }
}
