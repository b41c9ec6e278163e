package dev.fiberscope.picture.draw;

import dev.fiberscope.layout.Typeface;
import java.net.URL;

/** The bundled typefaces, so that a picture is the same on every machine. */
public enum Face {
  SANS(Typeface.SANS),
  BOLD(Typeface.BOLD),
  CODE(Typeface.CODE),
  CODE_BOLD(Typeface.CODE_BOLD);

  private final Typeface typeface;

  Face(Typeface typeface) {
    this.typeface = typeface;
  }

  /** Its TrueType file. */
  public URL url() {
    return typeface.url();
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
  double advance(int character) {
    return typeface.advance(character);
  }
}
