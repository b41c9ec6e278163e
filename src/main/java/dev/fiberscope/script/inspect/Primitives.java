package dev.fiberscope.script.inspect;

import dev.fiberscope.script.engine.JsValue;
import java.util.regex.Pattern;

/** Primitive values and property names, as they are written inside an object. */
final class Primitives {
  private static final Pattern IDENTIFIER = Pattern.compile("[a-zA-Z_][a-zA-Z_0-9]*");

  private Primitives() {}

  /** Anything but a string. */
  static String plain(JsValue value) {
    if (value.isBigInt()) {
      return value.asString() + "n";
    }
    return value.equals(JsValue.of(-0.0)) ? "-0" : value.asString();
  }

  static String key(JsValue key) {
    String name = key.asString();
    return key.isSymbol() || IDENTIFIER.matcher(name).matches() ? name : quoted(name);
  }

  /** In the first kind of quote that the text does not hold. */
  static String quoted(String text) {
    char quote = '\'';
    if (text.contains("'")) {
      if (!text.contains("\"")) {
        quote = '"';
      } else if (!text.contains("`") && !text.contains("${")) {
        quote = '`';
      }
    }
    var written = new StringBuilder().append(quote);
    for (int c : text.codePoints().toArray()) {
      switch (c) {
        case '\n' -> written.append("\\n");
        case '\t' -> written.append("\\t");
        case '\r' -> written.append("\\r");
        case '\b' -> written.append("\\b");
        case '\f' -> written.append("\\f");
        case '\\' -> written.append("\\\\");
        default -> {
          if (Character.isISOControl(c)) {
            written.append("\\x%02X".formatted(c));
          } else if (Character.getType(c) == Character.SURROGATE) {
            written.append("\\u%04X".formatted(c));
          } else {
            written.append(c == quote ? "\\" : "").appendCodePoint(c);
          }
        }
      }
    }
    return written.append(quote).toString();
  }
}
