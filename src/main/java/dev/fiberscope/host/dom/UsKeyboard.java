package dev.fiberscope.host.dom;

import java.util.List;

/** Which physical key gives a character. */
final class UsKeyboard {
  private static final String SHIFTED_DIGITS = ")!@#$%^&*(";
  private static final List<Key> OTHER_KEYS =
      List.of(
          new Key("\r", "Enter", 13),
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

  record Key(String characters, String code, int keyCode) {}

  private UsKeyboard() {}

  /** A letter must be given in upper case. */
  static Key keyOf(String character) {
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
