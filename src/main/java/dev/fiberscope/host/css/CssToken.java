package dev.fiberscope.host.css;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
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
 * @param content what a string or a {@code url()} holds
 */
record CssToken(int kind, String text, String content) {
  /** Comments are left out, and one that is never closed ends the text. */
  static List<CssToken> of(String written) {
    String css = written.replace("\r\n", "\n").replace('\r', '\n').replace("\ufeff", "");
    int[] lineStarts =
        IntStream.rangeClosed(0, css.length())
            .filter(at -> at == 0 || css.charAt(at - 1) == '\n')
            .toArray();
    var stream = new CssCharStream(new StringReader(css), 1, 1, css.length() + 2);
    stream.setTabSize(1);
    var lexer = new CSS3ParserTokenManager(stream);
    List<CssToken> tokens = new ArrayList<>();
    try {
      for (Token token = lexer.getNextToken();
          token.kind != CSS3ParserConstants.EOF;
          token = lexer.getNextToken()) {
        String text =
            css.substring(
                lineStarts[token.beginLine - 1] + token.beginColumn - 1,
                lineStarts[token.endLine - 1] + token.endColumn);
        tokens.add(new CssToken(token.kind, text, token.image));
      }
      return tokens;
    } catch (TokenMgrException unclosedComment) {
      return tokens;
    }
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
