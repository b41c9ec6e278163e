package dev.fiberscope.picture.draw;

import static java.util.Objects.requireNonNull;

import java.net.URL;
import java.util.ServiceLoader;

/** The bundled typefaces, so that a picture is the same on every machine. */
public enum Face {
  SANS("Pretendard-Regular"),
  BOLD("Pretendard-SemiBold"),
  CODE("JetBrainsMono-Regular"),
  CODE_BOLD("JetBrainsMono-Bold");

  private static final TextMeasure MEASURE =
      ServiceLoader.load(TextMeasure.class).findFirst().orElseThrow();

  /** By face and character, since each picture measures thousands. 0 is not yet known. */
  private static final float[][] ADVANCES = new float[values().length][Character.MAX_VALUE + 1];

  private final String file;

  Face(String file) {
    this.file = file;
  }

  /** Its TrueType file. */
  public URL url() {
    return requireNonNull(Face.class.getResource("/assets/fonts/" + file + ".ttf"));
  }

  /** The face that draws a character: the code font has no Hangul. */
  Face forCharacter(int character) {
    if (character < 0x1100
        || Character.UnicodeScript.of(character) != Character.UnicodeScript.HANGUL) {
      return this;
    }
    return this == CODE_BOLD || this == BOLD ? BOLD : SANS;
  }

  /** A character's width, as a share of the type's size. */
  @SuppressWarnings("EnumOrdinal") // Only an index into the table above.
  double advance(int character) {
    float[] known = ADVANCES[ordinal()];
    if (character >= known.length) {
      return MEASURE.advance(this, character);
    }
    if (known[character] == 0) {
      known[character] = (float) MEASURE.advance(forCharacter(character), character);
    }
    return known[character];
  }
}
