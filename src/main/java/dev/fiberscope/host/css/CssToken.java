package dev.fiberscope.host.css;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.htmlunit.cssparser.parser.CssCharStream;
import org.htmlunit.cssparser.parser.javacc.CSS3ParserConstants;
import org.htmlunit.cssparser.parser.javacc.CSS3ParserTokenManager;
import org.htmlunit.cssparser.parser.javacc.Token;
import org.htmlunit.cssparser.parser.javacc.TokenMgrException;

/**
 * A token, as HtmlUnit's CSS parser cuts them. Its grammar is not used, since that drops nested
 * rules, layers and media ranges.
 *
 * @param text as it is written
 */
record CssToken(int kind, String text) {
  private static final int LONGEST_REMEMBERED = 2_000;
  private static final int MOST_REMEMBERED = 2_000;

  /** Which digits a text has does not change its cuts, and an animation changes only those. */
  private static final Map<String, List<Cut>> CUTS_BY_SHAPE = new ConcurrentHashMap<>();

  private record Cut(int kind, int start, int end) {}

  /** Comments are left out, and one that is never closed ends the text. */
  static List<CssToken> of(String written) {
    String css = written.replace("\r\n", "\n").replace('\r', '\n').replace("\ufeff", "");
    char[] shape = css.toCharArray();
    for (int at = 0; at < shape.length; at++) {
      shape[at] = shape[at] >= '0' && shape[at] <= '9' ? '0' : shape[at];
    }
    if (CUTS_BY_SHAPE.size() > MOST_REMEMBERED) {
      CUTS_BY_SHAPE.clear();
    }
    List<Cut> cuts =
        shape.length > LONGEST_REMEMBERED
            ? cut(css)
            : CUTS_BY_SHAPE.computeIfAbsent(new String(shape), CssToken::cut);
    return cuts.stream()
        .map(cut -> new CssToken(cut.kind, css.substring(cut.start, cut.end)))
        .toList();
  }

  private static List<Cut> cut(String css) {
    int[] lineStarts =
        IntStream.rangeClosed(0, css.length())
            .filter(at -> at == 0 || css.charAt(at - 1) == '\n')
            .toArray();
    var stream = new CssCharStream(new StringReader(css), 1, 1, css.length() + 2);
    stream.setTabSize(1);
    var lexer = new CSS3ParserTokenManager(stream);
    List<Cut> cuts = new ArrayList<>();
    try {
      for (Token token = lexer.getNextToken();
          token.kind != CSS3ParserConstants.EOF;
          token = lexer.getNextToken()) {
        cuts.add(
            new Cut(
                token.kind,
                lineStarts[token.beginLine - 1] + token.beginColumn - 1,
                lineStarts[token.endLine - 1] + token.endColumn));
      }
      return cuts;
    } catch (TokenMgrException unclosedComment) {
      return cuts;
    }
  }

  /** What a string or a {@code url()} holds. */
  String content() {
    String inner =
        isAddress() ? text.substring(text.indexOf('(') + 1, text.length() - 1).strip() : text;
    return inner.startsWith("\"") || inner.startsWith("'")
        ? inner.substring(1, inner.length() - 1)
        : inner;
  }

  static String textOf(List<CssToken> tokens) {
    return tokens.stream().map(CssToken::text).collect(Collectors.joining());
  }

  boolean is(String mark) {
    return text.equals(mark);
  }

  boolean isSpace() {
    return kind == CSS3ParserConstants.S;
  }

  boolean isString() {
    return kind == CSS3ParserConstants.STRING;
  }

  boolean isAddress() {
    return kind == CSS3ParserConstants.URI;
  }

  boolean isImportant() {
    return kind == CSS3ParserConstants.IMPORTANT_SYM;
  }

  boolean isNumeric() {
    return kind == CSS3ParserConstants.NUMBER
        || (kind >= CSS3ParserConstants.EMS && kind <= CSS3ParserConstants.DIMENSION);
  }

  /** Whether it is a bracket that opens, alone or after a function's name. */
  boolean opens() {
    return is("[") || is("{") || (text.endsWith("(") && !text.endsWith("\\("));
  }

  boolean closes() {
    return is(")") || is("]") || is("}");
  }
}
