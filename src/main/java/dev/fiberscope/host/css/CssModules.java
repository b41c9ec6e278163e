package dev.fiberscope.host.css;

import dev.fiberscope.trace.page.CssValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Keeps the classes of CSS modules apart. A class keeps its own name, so that a person can aim at
 * it, unless a sheet that was imported earlier has taken that.
 */
public final class CssModules {
  private static final Pattern CLASS = Pattern.compile("\\.(-?[A-Za-z_][\\w-]*)");

  private final Set<String> taken = new HashSet<>();
  private final List<String> unread = new ArrayList<>();

  /** A sheet as the page gets it, and the class names that the program gets for each of its own. */
  public record Scoped(String text, Map<String, String> names) {}

  public Scoped add(String file, String css) {
    if (!file.endsWith(".module.css")) {
      unread.add(css);
      return new Scoped(css, Map.of());
    }
    unread.forEach(
        sheet -> CLASS.matcher(sheet).results().forEach(found -> taken.add(found.group(1))));
    unread.clear();
    Map<String, String> names = new HashMap<>();
    String text = renamed(CssToken.of(css), names);
    Map<String, String> exported = new HashMap<>(names);
    for (CssBlock rule : CssBlock.parse(css).rules()) {
      rule.declarations().stream()
          .filter(each -> each.property().equals("composes"))
          .flatMap(
              each ->
                  each.values().stream()
                      .map(CssValue::word)
                      .takeWhile(word -> !word.equals("from")))
          .forEach(
              other ->
                  exported.computeIfPresent(
                      rule.headText().replaceFirst("^\\.", ""),
                      (_, own) -> own + " " + names.getOrDefault(other, other)));
    }
    return new Scoped(text, exported);
  }

  /** What is in {@code :global(…)}, or follows a bare {@code :global}, is left as it is. */
  private String renamed(List<CssToken> tokens, Map<String, String> names) {
    var text = new StringBuilder();
    int depth = 0;
    int wrapperDepth = -1;
    boolean global = false;
    for (int at = 0; at < tokens.size(); at++) {
      CssToken token = tokens.get(at);
      String next = at + 1 < tokens.size() ? tokens.get(at + 1).text() : "";
      if (token.is(":")
          && next.matches("(global|local)\\(?")
          && (next.endsWith("(") || (at + 2 < tokens.size() && tokens.get(at + 2).isSpace()))) {
        global = next.startsWith("global");
        wrapperDepth = next.endsWith("(") ? depth : -1;
        at++;
      } else if (token.is(")") && depth == wrapperDepth) {
        global = false;
        wrapperDepth = -1;
      } else if (token.is(".") && !global && CLASS.matcher("." + next).matches()) {
        text.append('.').append(names.computeIfAbsent(next, this::claim));
        at++;
      } else {
        depth += token.opens() ? 1 : token.closes() ? -1 : 0;
        global &= wrapperDepth >= 0 || !(token.is(",") || token.is("{"));
        text.append(token.text());
      }
    }
    return text.toString();
  }

  private String claim(String name) {
    String free = name;
    for (int count = 2; !taken.add(free); count++) {
      free = name + "_" + count;
    }
    return free;
  }
}
