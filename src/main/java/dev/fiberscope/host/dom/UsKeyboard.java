package dev.fiberscope.host.dom;

import java.util.List;
import java.util.Map;

/** Which physical key gives a character. */
final class UsKeyboard {
  private static final String SHIFTED_DIGITS = ")!@#$%^&*(";
  private static final List<Key> OTHER_KEYS =
      List.of(
          new Key(" ", "Space", 32),
          new Key(";:", "Semicolon", 186),
          new Key("=+", "Equal", 187),
          new Key(",<", "Comma", 188),
          new Key("-_", "Minus", 189),
          new Key(".>", "Period", 190),
          new Key("/?", "Slash", 191),
          new Key("`~", "Backquote", 192),
          new Key("[{", "BracketLeft", 219),
          new Key("\\|", "Backslash", 220),
          new Key("]}", "BracketRight", 221),
          new Key("'\"", "Quote", 222));

  private static final Map<String, Integer> NAMED =
      Map.ofEntries(
          Map.entry("Backspace", 8),
          Map.entry("Tab", 9),
          Map.entry("Enter", 13),
          Map.entry("Escape", 27),
          Map.entry("End", 35),
          Map.entry("Home", 36),
          Map.entry("ArrowLeft", 37),
          Map.entry("ArrowUp", 38),
          Map.entry("ArrowRight", 39),
          Map.entry("ArrowDown", 40),
          Map.entry("Delete", 46));

  record Key(String characters, String code, int keyCode) {}

  private UsKeyboard() {}

  static boolean isNamed(String key) {
    return NAMED.containsKey(key);
  }

  /** For a key's name or its character. A letter must be given in upper case. */
  static Key keyOf(String character) {
    Integer named = NAMED.get(character);
    if (named != null) {
      return new Key("", character, named);
    }
    int shifted = SHIFTED_DIGITS.indexOf(character);
    char plain = shifted < 0 ? character.charAt(0) : (char) ('0' + shifted);
    if (Character.isLetterOrDigit(plain)) {
      return new Key(character, (Character.isDigit(plain) ? "Digit" : "Key") + plain, plain);
    }
    return OTHER_KEYS.stream()
        .filter(key -> key.characters().contains(character))
        .findFirst()
        .orElse(new Key(character, "", 0));
  }
}
