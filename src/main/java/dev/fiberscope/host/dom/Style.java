package dev.fiberscope.host.dom;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A view of the {@code style} attribute. Values are kept as written. */
public record Style(Element element) {
  /** A semicolon inside quotes or brackets does not end a value. */
  private static final Pattern DECLARATION =
      Pattern.compile("([\\w-]++)\\s*+:((?:\"[^\"]*+\"|'[^']*+'|\\([^)]*+\\)|[^;])*+)");

  private static final Pattern CAPITAL = Pattern.compile("[A-Z]");

  /** Turns {@code backgroundColor} into {@code background-color}. */
  public static String hyphenated(String name) {
    return name.startsWith("--")
        ? name
        : name.equals("cssFloat")
            ? "float"
            : CAPITAL
                .matcher(name.replaceFirst("^webkit(?=[A-Z])", "Webkit"))
                .replaceAll("-$0")
                .toLowerCase(Locale.ROOT);
  }

  public Map<String, String> declarations() {
    return parse(element.attributeText("style"));
  }

  private static String withoutPriority(String value) {
    return value.replaceFirst("\\s*!important$", "");
  }

  /** The value, or an empty string. */
  public String get(String property) {
    return withoutPriority(declarations().getOrDefault(property, ""));
  }

  public boolean isImportant(String property) {
    return declarations().getOrDefault(property, "").endsWith("!important");
  }

  /** Sets a property, or removes it if the value is empty. */
  public void set(String property, String value) {
    Map<String, String> declarations = declarations();
    String clean = value.strip();
    String old =
        clean.isEmpty() ? declarations.remove(property) : declarations.put(property, clean);
    if (!clean.equals(old == null ? "" : old)) {
      element.setStyle(format(declarations));
    }
  }

  public String text() {
    return format(declarations());
  }

  public void setText(String text) {
    element.setStyle(format(parse(text)));
  }

  boolean isDisplayNone() {
    return element.hasAttribute("style") && get("display").equals("none");
  }

  private static Map<String, String> parse(String text) {
    Map<String, String> declarations = new LinkedHashMap<>();
    for (Matcher found = DECLARATION.matcher(text); found.find(); ) {
      String name = found.group(1);
      if (!found.group(2).isBlank()) {
        declarations.put(
            name.startsWith("--") ? name : name.toLowerCase(Locale.ROOT), found.group(2).strip());
      }
    }
    return declarations;
  }

  private static String format(Map<String, String> declarations) {
    return declarations.entrySet().stream()
        .map(entry -> entry.getKey() + ": " + entry.getValue() + ";")
        .collect(Collectors.joining(" "));
  }
}
