package dev.fiberscope.cli;

import java.util.regex.Pattern;

/** Keeps what a program wrote from driving the terminal. */
final class TerminalText {
  private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}&&[^\\t]]");

  private TerminalText() {}

  /** One line, with each control character but the tab written as {@code \x1b} is. */
  static String safe(String text) {
    return CONTROL.matcher(text).replaceAll(c -> "\\\\x%02x".formatted((int) c.group().charAt(0)));
  }
}
