package dev.fiberscope.simulation;

import dev.fiberscope.script.Position;
import dev.fiberscope.script.RunAbort;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the settings that a program gives itself in lines such as {@code // @react 18.3}. */
final class Header {
  private static final Pattern LINE =
      Pattern.compile(
          "(?m)^[ \\t]*+(?://|<!--)[ \\t]*+@([\\w-]++)[ \\t]*+[:=]?[ \\t]*+(\\S*?)(?:-->|\\s|$)");

  /** Other tools' tags that are spelt nearly as a setting is. */
  private static final Set<String> FOREIGN =
      Set.of("since", "const", "post", "test", "throws", "preact");

  private Header() {}

  /**
   * Tags that look like no setting, such as {@code @ts-ignore} and {@code @flow}, are left alone.
   */
  static Settings parse(String file, String code) {
    Settings settings = Settings.NONE;
    for (Matcher line = LINE.matcher(code); line.find(); ) {
      String name = line.group(1);
      String value = line.group(2);
      Setting setting = Setting.withId(name).orElse(null);
      if (setting == null) {
        checkSpelling(name, value, Position.ofOffset(file, code, line.start(1) - 1));
      } else if (!setting.accepts(value)) {
        throw new RunAbort("setting.value", name, value, setting.range())
            .at(Position.ofOffset(file, code, line.start(2)));
      } else if (setting.isSafe(value)) {
        settings = settings.with(setting, value);
      }
    }
    return settings;
  }

  private static void checkSpelling(String name, String value, Position at) {
    if (FOREIGN.contains(name) || name.length() > 20) {
      return;
    }
    String typed = name.toLowerCase(Locale.ROOT);
    Arrays.stream(Setting.values())
        .filter(
            setting ->
                distance(typed, setting.id()) <= (setting.accepts(value) ? 2 : 1)
                    || (setting == Setting.REACT && setting.choices().contains(value)))
        .min(Comparator.comparingInt(setting -> distance(typed, setting.id())))
        .ifPresent(
            meant -> {
              throw new RunAbort("setting.unknown", name, meant.id()).at(at);
            });
  }

  /** How many letters must be added, dropped or changed to turn one word into the other. */
  private static int distance(String from, String to) {
    int[] row = new int[to.length() + 1];
    Arrays.setAll(row, j -> j);
    for (int i = 0; i < from.length(); i++) {
      int diagonal = row[0]++;
      for (int j = 1; j < row.length; j++) {
        int changed = diagonal + (from.charAt(i) == to.charAt(j - 1) ? 0 : 1);
        diagonal = row[j];
        row[j] = Math.min(changed, Math.min(row[j], row[j - 1]) + 1);
      }
    }
    return row[to.length()];
  }
}
