package dev.fiberscope.ui.draw;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import javafx.scene.text.Font;
import javafx.scene.text.Text;

/** The bundled typefaces, so that a picture is the same on every machine. */
public enum Face {
  SANS("Pretendard-Regular"),
  BOLD("Pretendard-SemiBold"),
  CODE("JetBrainsMono-Regular"),
  CODE_BOLD("JetBrainsMono-Bold");

  private static final double MEASURED_AT = 100;
  private static final Map<Face, String> FONT_NAMES = new ConcurrentHashMap<>();
  private static final Map<Type, Font> FONTS = new ConcurrentHashMap<>();
  private static final Map<Glyph, Double> ADVANCES = new ConcurrentHashMap<>();

  /** Nearly all text is ASCII, and each frame measures thousands of characters. */
  private static final int ASCII = 128;

  private static final Map<Face, double[]> ASCII_ADVANCES = new ConcurrentHashMap<>();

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
    return FONTS.computeIfAbsent(new Type(this, size), _ -> new Font(fontName(), size));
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
    return ASCII_ADVANCES.computeIfAbsent(this, Face::measureAscii)[character];
  }

  private double[] measureAscii() {
    return IntStream.range(0, ASCII).mapToDouble(this::measured).toArray();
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
