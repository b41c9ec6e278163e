package dev.fiberscope.ui.draw;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javafx.scene.text.Font;
import javafx.scene.text.Text;

/** The bundled typefaces, so that a picture is the same on every machine. */
public enum Face {
  SANS("Pretendard-Regular"),
  BOLD("Pretendard-SemiBold"),
  CODE("JetBrainsMono-Regular"),
  CODE_BOLD("JetBrainsMono-Bold");

  private static final double MEASURED_AT = 100;

  /** Resizing a window passes through every size, and must not leave a font behind for each. */
  private static final double SIZE_STEP = 1.0 / 16;

  private static final Map<Face, String> FONT_NAMES = new ConcurrentHashMap<>();
  private static final Map<Type, Font> FONTS = new ConcurrentHashMap<>();
  private static final Map<Glyph, Double> ADVANCES = new ConcurrentHashMap<>();

  /** Nearly all text is ASCII, and each frame measures thousands of characters. */
  private static final int ASCII = 128;

  private static final Map<Face, double[]> ASCII_ADVANCES = new EnumMap<>(Face.class);

  static {
    for (Face face : values()) {
      ASCII_ADVANCES.put(face, new double[ASCII]);
    }
  }

  private record Glyph(Face face, int character) {}

  private final String file;

  Face(String file) {
    this.file = file;
  }

  /** Makes every face known to style sheets. */
  public static void loadAll() {
    for (Face face : values()) {
      face.fontName();
    }
  }

  Font font(double size) {
    double near = Math.rint(size / SIZE_STEP) * SIZE_STEP;
    return FONTS.computeIfAbsent(new Type(this, near), _ -> new Font(fontName(), near));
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
    if (character >= ASCII) {
      return measured(character);
    }
    double[] known = requireNonNull(ASCII_ADVANCES.get(this));
    if (known[character] == 0) {
      known[character] = measured(character);
    }
    return known[character];
  }

  private double measured(int character) {
    return ADVANCES.computeIfAbsent(
        new Glyph(this, character),
        _ -> {
          var text = new Text(Character.toString(character));
          text.setFont(forCharacter(character).font(MEASURED_AT));
          return text.getLayoutBounds().getWidth() / MEASURED_AT;
        });
  }

  private String fontName() {
    return FONT_NAMES.computeIfAbsent(
        this,
        _ -> {
          String url =
              requireNonNull(Face.class.getResource("/assets/fonts/" + file + ".ttf"))
                  .toExternalForm();
          return Font.loadFont(url, MEASURED_AT).getName();
        });
  }
}
