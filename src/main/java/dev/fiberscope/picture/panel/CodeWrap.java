package dev.fiberscope.picture.panel;

import dev.fiberscope.picture.draw.Ink;
import dev.fiberscope.picture.draw.Syntax.Token;
import dev.fiberscope.picture.draw.Type;
import java.util.ArrayList;
import java.util.List;

/** Breaks a long line of code into rows, at spaces or brackets where it can. */
public final class CodeWrap {
  private static final int HANG = 4;

  private CodeWrap() {}

  /** No more than {@code most} rows, so that a minified file costs no more than a page of it. */
  public static List<List<Token>> rows(List<Token> line, double width, int most) {
    List<List<Token>> rows = new ArrayList<>();
    List<Token> rest = line;
    while (rows.size() < most - 1) {
      int cut = breakPoint(rest, width);
      if (cut < 0) {
        break;
      }
      rows.add(slice(rest, 0, cut));
      rest = slice(rest, cut, Integer.MAX_VALUE);
      rest.addFirst(new Token(" ".repeat(Math.min(indentOf(line) + HANG, cut / 3)), Ink.TEXT));
    }
    rows.add(rest);
    return rows;
  }

  private static int indentOf(List<Token> line) {
    String start = line.getFirst().text();
    return start.length() - start.stripLeading().length();
  }

  /** How many characters go on the first row; -1 if all of them do. */
  private static int breakPoint(List<Token> line, double width) {
    var fitting = new StringBuilder();
    double left = width;
    for (Token token : line) {
      int kept = Type.CODE.fitting(token.text(), left);
      fitting.append(token.text(), 0, kept);
      if (kept < token.text().length()) {
        int afterSpace = fitting.lastIndexOf(" ") + 1;
        int cut = afterSpace > fitting.length() / 2 ? afterSpace : fitting.lastIndexOf("(") + 1;
        return cut > fitting.length() / 2 ? cut : fitting.length();
      }
      left -= Type.CODE.width(token.text());
    }
    return -1;
  }

  private static List<Token> slice(List<Token> line, int from, int to) {
    List<Token> part = new ArrayList<>();
    long start = 0;
    for (Token token : line) {
      int length = token.text().length();
      String text =
          token
              .text()
              .substring(Math.clamp(from - start, 0, length), Math.clamp(to - start, 0, length));
      if (!text.isEmpty()) {
        part.add(new Token(text, token.ink()));
      }
      start += length;
    }
    return part;
  }
}
