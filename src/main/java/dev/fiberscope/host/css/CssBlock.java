package dev.fiberscope.host.css;

import dev.fiberscope.host.dom.Selector;
import dev.fiberscope.trace.page.CssValue;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A style sheet, or a rule in one: what stands before its braces, and what is between them. What
 * cannot be read is passed over, as a browser does.
 *
 * @param head a selector, or an at-rule with its arguments
 */
record CssBlock(List<CssToken> head, List<Declaration> declarations, List<CssBlock> rules) {
  /** Brackets that are nested more deeply than this are not looked into. */
  private static final int DEEPEST = 32;

  private static final Pattern AMOUNT = Pattern.compile("(?is)(\\d*\\.?\\d+(?:e[+-]?\\d+)?)(.*)");

  /**
   * A framework's sheet takes longer to parse than its app to run, and is the same after each edit.
   */
  private static final Map<String, CssBlock> SHEETS = new ConcurrentHashMap<>();

  private static final AtomicLong REMEMBERED = new AtomicLong();
  private static final long MOST_REMEMBERED = 4 << 20;

  record Declaration(String property, List<CssValue> values, boolean important) {}

  static CssBlock parse(String css) {
    return of(List.of(), CssToken.of(css), 0);
  }

  static CssBlock sheet(String css) {
    if (!SHEETS.containsKey(css) && REMEMBERED.addAndGet(css.length()) > MOST_REMEMBERED) {
      SHEETS.clear();
      REMEMBERED.set(css.length());
    }
    return SHEETS.computeIfAbsent(css, CssBlock::parse);
  }

  /** Parses a sheet that comes with Fiberscope. */
  static CssBlock resource(String name) {
    try (InputStream css = Objects.requireNonNull(CssBlock.class.getResourceAsStream(name))) {
      return parse(new String(css.readAllBytes(), StandardCharsets.UTF_8));
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }

  String headText() {
    return CssToken.textOf(head).strip();
  }

  List<CssValue> headValues() {
    return valuesOf(head, 0);
  }

  private static CssBlock of(List<CssToken> head, List<CssToken> body, int depth) {
    var block = new CssBlock(head, new ArrayList<>(), new ArrayList<>());
    for (int from = 0, to; from < body.size() && depth < DEEPEST; from = to + 1) {
      to = from;
      if (body.get(from).isSpace() || body.get(from).is("<!--") || body.get(from).is("-->")) {
        continue;
      }
      boolean custom = body.get(from).text().startsWith("--");
      while (to < body.size() && !body.get(to).is(";") && (custom || !body.get(to).is("{"))) {
        to = body.get(to).opens() ? Math.min(body.size(), closing(body, to) + 1) : to + 1;
      }
      List<CssToken> start = body.subList(from, to);
      if (to < body.size() && body.get(to).is("{")) {
        int open = to;
        to = closing(body, open);
        block.rules.add(of(start, body.subList(open + 1, to), depth + 1));
      } else if (body.get(from).text().startsWith("@")) {
        block.rules.add(new CssBlock(start, List.of(), List.of()));
      } else {
        block.declare(start);
      }
    }
    return block;
  }

  private void declare(List<CssToken> tokens) {
    int colon = tokens.size() > 1 && tokens.get(1).isSpace() ? 2 : 1;
    if (colon < tokens.size() && tokens.get(colon).is(":")) {
      String name = tokens.getFirst().text();
      List<CssValue> values = valuesOf(tokens.subList(colon + 1, tokens.size()), 0);
      if (name.startsWith("--") || !values.isEmpty()) {
        declarations.add(
            new Declaration(
                name.startsWith("--") ? name : name.toLowerCase(Locale.ROOT),
                values,
                tokens.stream().anyMatch(CssToken::isImportant)));
      }
    }
  }

  /**
   * Where the bracket at {@code open} closes, which may be the end. Only a brace closes a brace.
   */
  private static int closing(List<CssToken> tokens, int open) {
    boolean brace = tokens.get(open).is("{");
    int depth = 0;
    for (int at = open; at < tokens.size(); at++) {
      CssToken token = tokens.get(at);
      depth +=
          (brace ? token.is("{") : token.opens())
              ? 1
              : (brace ? token.is("}") : token.closes()) ? -1 : 0;
      if (depth == 0) {
        return at;
      }
    }
    return tokens.size();
  }

  private static List<CssValue> valuesOf(List<CssToken> tokens, int depth) {
    List<CssValue> values = new ArrayList<>();
    for (int at = 0; at < tokens.size() && depth < DEEPEST; at++) {
      CssToken token = tokens.get(at);
      if (token.opens()) {
        int open = at;
        at = closing(tokens, open);
        values.add(
            new CssValue.Call(
                token.text().replace("(", "").toLowerCase(Locale.ROOT),
                valuesOf(tokens.subList(open + 1, at), depth + 1)));
      } else if ((token.is("-") || token.is("+"))
          && at + 1 < tokens.size()
          && tokens.get(at + 1).isNumeric()) {
        values.add(amountOf(tokens.get(++at), token.is("-") ? -1 : 1));
      } else if (token.isNumeric()) {
        values.add(amountOf(token, 1));
      } else if (token.isString() || token.isAddress()) {
        var text = new CssValue.Quoted(Selector.unescaped(token.content()));
        values.add(token.isString() ? text : new CssValue.Call("url", List.of(text)));
      } else if (!token.isSpace() && !token.isImportant()) {
        values.add(new CssValue.Word(token.text()));
      }
    }
    return values;
  }

  private static CssValue amountOf(CssToken token, int sign) {
    Matcher amount = AMOUNT.matcher(token.text());
    return amount.matches()
        ? new CssValue.Amount(
            sign * Math.min(Double.parseDouble(amount.group(1)), Integer.MAX_VALUE),
            amount.group(2).toLowerCase(Locale.ROOT))
        : new CssValue.Word(token.text());
  }
}
