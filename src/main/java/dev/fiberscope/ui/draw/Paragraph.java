package dev.fiberscope.ui.draw;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Text wrapped to a width. What stands between backticks is set as code. */
public final class Paragraph {
  /** A number stays on the line of its unit. */
  private static final Pattern WORD = Pattern.compile("\\S+(?:(?<=\\d) ms\\S*)?\\s*");

  private static final double CODE_SIZE = 0.92;

  private record Piece(String text, Type type, double x, int line) {}

  private final List<Piece> pieces = new ArrayList<>();
  private final Type body;
  private Type prose;
  private final Type code;
  private final double width;
  private boolean inCode;
  private double x;
  private int line;

  public Paragraph(String text, Type type, double width) {
    this("", text, type, width);
  }

  /** A paragraph that a bold heading runs into. */
  public Paragraph(String heading, String text, Type type, double width) {
    this.body = type;
    this.prose = new Type(Face.BOLD, type.size());
    this.code = new Type(Face.CODE, Math.max(Type.SMALLEST, type.size() * CODE_SIZE));
    this.width = width;
    WORD.matcher(heading).results().forEach(word -> place(word.group()));
    x += heading.isEmpty() ? 0 : type.size() / 2;
    prose = type;
    WORD.matcher(text).results().forEach(word -> place(word.group()));
  }

  public double height() {
    return (line + 1) * prose.lineHeight();
  }

  /** Writes the lines that fit, at the middle height of the box. */
  public void draw(Pen pen, Box box, Ink proseInk, Ink codeInk) {
    int lines = Math.clamp((int) (box.height() / prose.lineHeight()), 1, line + 1);
    double top = box.centerY() - lines * prose.lineHeight() / 2;
    for (Piece piece : pieces) {
      if (piece.line < lines) {
        var place =
            new Box(
                box.x() + piece.x,
                top + piece.line * prose.lineHeight(),
                width - piece.x,
                prose.lineHeight());
        pen.text(piece.text, place, piece.type, piece.type.equals(body) ? proseInk : codeInk);
      }
    }
  }

  private void place(String spacedWord) {
    String[] parts = spacedWord.stripTrailing().split("`", -1);
    double needed = 0;
    for (int part = 0; part < parts.length; part++) {
      needed += (inCode == (part % 2 == 0) ? code : prose).width(parts[part]);
    }
    if (x > 0 && x + needed > width) {
      x = 0;
      line++;
    }
    for (int part = 0; part < parts.length; part++) {
      inCode ^= part > 0;
      Type type = inCode ? code : prose;
      if (!parts[part].isEmpty()) {
        pieces.add(new Piece(parts[part], type, x, line));
        x += type.width(parts[part]);
      }
    }
    x += (inCode ? code : prose).width(" ");
  }
}
