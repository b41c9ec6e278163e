package dev.fiberscope.script.engine;

import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** V8's words for the usual ways to fail {@code JSON.parse}: no JSON at all, or a bad key. */
final class JsonWording {
  private static final int CONTEXT = 10;
  private static final Pattern POSITION = Pattern.compile("(?s).* at position (\\d+)");
  private static final Set<String> STRINGIFIED_BY_MISTAKE =
      Set.of("undefined", "NaN", "[object Object]");

  private JsonWording() {}

  /** Any other message about this text comes back as it is. */
  static String reworded(String message, String text) {
    if (STRINGIFIED_BY_MISTAKE.contains(text)) {
      return "\"" + text + "\" is not valid JSON";
    }
    Matcher position = POSITION.matcher(message);
    int at = position.matches() ? Integer.parseInt(position.group(1)) : text.length();
    if (at >= text.length()) {
      return message;
    }
    String before = text.substring(0, at).stripTrailing();
    if (before.endsWith("{")) {
      return located("Expected property name or '}'", text, at);
    }
    if (before.endsWith(",") && text.charAt(at) == '}') {
      return located("Expected double-quoted property name", text, at);
    }
    return message.startsWith("Unexpected token") ? unexpected(text, at) : message;
  }

  private static String unexpected(String text, int at) {
    boolean isLong = text.length() > 2 * CONTEXT;
    boolean cutsStart = isLong && at >= CONTEXT;
    boolean cutsEnd = isLong && at < text.length() - CONTEXT;
    String excerpt =
        text.substring(cutsStart ? at - CONTEXT : 0, cutsEnd ? at + CONTEXT : text.length());
    return "Unexpected token '%s', %s\"%s\"%s is not valid JSON"
        .formatted(text.charAt(at), cutsStart ? "..." : "", excerpt, cutsEnd ? "..." : "");
  }

  private static String located(String complaint, String text, int at) {
    String[] lines = text.substring(0, at).split("\r\n?|\n", -1);
    return "%s in JSON at position %d (line %d column %d)"
        .formatted(complaint, at, lines.length, lines[lines.length - 1].length() + 1);
  }
}
