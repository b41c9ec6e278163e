package dev.fiberscope.script.engine;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the first fault of a text that {@code JSON.parse} refused, and words it as V8 does. */
public final class JsonFaults {
  private static final int CONTEXT = 10;
  private static final int END = -1;
  private static final String DIGITS = "0123456789";
  private static final String NO_COLON = "Expected ':' after property name";
  private static final Set<String> STRINGIFIED_BY_MISTAKE =
      Set.of("undefined", "NaN", "Infinity", "[object Object]");

  private final String text;
  private final boolean inChromium;
  private final Deque<Character> closers = new ArrayDeque<>();
  private int at;

  private JsonFaults(String text, boolean inChromium) {
    this.text = text;
    this.inChromium = inChromium;
  }

  /** Chromium has a later V8 than Node 20, which says more, such as the line and column. */
  public static void install(Realm realm, boolean inChromium) {
    JsValue json = realm.global().get("JSON");
    JsValue parse = json.get("parse");
    NativeFunction reworded =
        call -> {
          JsValue text = call.arg(0).isString() ? call.arg(0) : JsValue.of(call.arg(0).asString());
          try {
            return parse.call(text, call.arg(1));
          } catch (JsError refused) {
            new JsonFaults(text.asString(), inChromium).check();
            // The text is sound, so this came from the reviver.
            throw refused;
          }
        };
    json.define().hidden().method("parse", reworded);
  }

  private void check() {
    do {
      while (opensContainer()) {
        // Its first value comes next.
      }
    } while (findsNextValue());
    if (next() != END) {
      throw located("Unexpected non-whitespace character after JSON");
    }
  }

  /** Reads a whole value, or only the start of an array or an object that is not empty. */
  private boolean opensContainer() {
    int first = next();
    switch (first) {
      case '[', '{' -> {
        at++;
        char closer = first == '[' ? ']' : '}';
        if (takesToken(closer)) {
          return false;
        }
        closers.push(closer);
        if (first == '{') {
          key("Expected property name or '}'", NO_COLON);
        }
        return true;
      }
      case '"' -> string();
      case 't' -> word("true");
      case 'f' -> word("false");
      case 'n' -> word("null");
      default -> number();
    }
    return false;
  }

  private boolean findsNextValue() {
    while (!closers.isEmpty()) {
      boolean inObject = closers.element() == '}';
      if (takesToken(',')) {
        if (inObject) {
          key("Expected double-quoted property name", inChromium ? NO_COLON : null);
        }
        return true;
      }
      require(
          takesToken(closers.pop()),
          inObject
              ? "Expected ',' or '}' after property value"
              : "Expected ',' or ']' after array element");
    }
    return false;
  }

  private void key(String complaint, @Nullable String withoutColon) {
    require(next() == '"', complaint);
    string();
    require(takesToken(':'), withoutColon);
  }

  private void string() {
    at++;
    while (!takes("\"")) {
      require(peek() != END, "Unterminated string");
      require(peek() >= ' ', "Bad control character in string literal");
      if (!takes("\\")) {
        at++;
      } else if (takes("u")) {
        for (int digit = 0; digit < 4; digit++) {
          require(takes(DIGITS + "abcdefABCDEF"), "Bad Unicode escape");
        }
      } else {
        require(takes("\"\\/bfnrt"), peek() == END ? null : "Bad escaped character");
      }
    }
  }

  private void word(String word) {
    word.chars().forEach(letter -> require(takes(Character.toString(letter)), null));
  }

  private void number() {
    boolean signed = takes("-");
    if (takes("0")) {
      require(DIGITS.indexOf(peek()) < 0, null);
    } else {
      digits(signed ? "No number after minus sign" : null);
    }
    if (takes(".")) {
      digits("Unterminated fractional number");
    }
    if (takes("eE")) {
      takes("+-");
      digits("Exponent part is missing a number");
    }
  }

  private void digits(@Nullable String complaint) {
    require(takes(DIGITS), complaint);
    skip(DIGITS);
  }

  /** With no complaint, the message is about whatever stands here. */
  private void require(boolean holds, @Nullable String complaint) {
    if (!holds) {
      throw complaint == null ? unexpected() : located(complaint + " in JSON");
    }
  }

  private JsError unexpected() {
    if (peek() == END) {
      return syntaxError("Unexpected end of JSON input");
    }
    if (peek() == '"' || (DIGITS + "-").indexOf(peek()) >= 0) {
      return located("Unexpected " + (peek() == '"' ? "string" : "number") + " in JSON");
    }
    String token =
        STRINGIFIED_BY_MISTAKE.contains(text) ? "" : "Unexpected token '" + text.charAt(at) + "', ";
    boolean isLong = text.length() > 2 * CONTEXT;
    boolean cutsStart = isLong && at >= CONTEXT;
    boolean cutsEnd = isLong && at < text.length() - CONTEXT;
    String excerpt =
        text.substring(cutsStart ? at - CONTEXT : 0, cutsEnd ? at + CONTEXT : text.length());
    return syntaxError(
        "%s%s\"%s\"%s is not valid JSON"
            .formatted(token, cutsStart ? "..." : "", excerpt, cutsEnd ? "..." : ""));
  }

  private JsError located(String complaint) {
    String[] lines = text.substring(0, at).split("\r\n?|\n", -1);
    String line =
        " (line %d column %d)".formatted(lines.length, lines[lines.length - 1].length() + 1);
    return syntaxError(complaint + " at position " + at + (inChromium ? line : ""));
  }

  private static JsError syntaxError(String message) {
    return JsError.of(Realm.current().global().get("SyntaxError").construct(message));
  }

  private boolean takesToken(char token) {
    return next() == token && takes(String.valueOf(token));
  }

  private boolean takes(String anyOf) {
    boolean found = anyOf.indexOf(peek()) >= 0;
    at += found ? 1 : 0;
    return found;
  }

  private int next() {
    skip(" \t\r\n");
    return peek();
  }

  private void skip(String anyOf) {
    while (anyOf.indexOf(peek()) >= 0) {
      at++;
    }
  }

  private int peek() {
    return at < text.length() ? text.charAt(at) : END;
  }
}
