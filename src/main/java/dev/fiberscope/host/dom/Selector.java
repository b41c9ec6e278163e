package dev.fiberscope.host.dom;

import dev.fiberscope.host.NotSimulated;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A parsed list of CSS selectors. */
public final class Selector {
  private static final String NAME = "((?:[\\w\\-\\x{80}-\\x{10ffff}]|\\\\.)++)";
  private static final Pattern TAG = Pattern.compile("\\*|(?!\\d)" + NAME);
  private static final Pattern ID_OR_CLASS = Pattern.compile("([#.])(?!\\d)" + NAME);
  private static final Pattern ATTRIBUTE =
      Pattern.compile(
          "\\[\\s*"
              + NAME
              + "\\s*(?:([~|^$*]?)=\\s*(?:\"([^\"]*)\"|'([^']*)'|"
              + NAME
              + ")\\s*)?]");
  private static final Pattern PSEUDO = Pattern.compile(":(:?[\\w-]+)(\\()?");
  private static final Pattern NTH =
      Pattern.compile(
          "\\s*(?:(odd|even)|([+-]?)(\\d{0,9})n\\s*(?:([+-])\\s*(\\d{1,9}))?|\\+?(\\d{1,9}))\\s*");
  private static final Pattern COMBINATOR = Pattern.compile("\\s*+([>+~])\\s*+|\\s++(?![,)]|$)");
  private static final Pattern COMMA = Pattern.compile("\\s*,");
  private static final Pattern SPACE = Pattern.compile("\\s*");
  private static final Pattern CLOSE = Pattern.compile("\\s*\\)");
  private static final Pattern LONE_ID = Pattern.compile("#[A-Za-z_][\\w-]*");

  private final String text;
  private final Node scope;
  private final Matcher input;
  private final List<@Nullable String> groups = new ArrayList<>();
  private final Predicate<Element> test;

  /** {@code scope} is what {@code :scope} means, and what the searches look below. */
  public Selector(String text, Node scope) {
    this.text = text.strip();
    this.scope = scope;
    input = SPACE.matcher(this.text);
    test = list();
    if (input.regionStart() < input.regionEnd()) {
      throw invalid();
    }
  }

  public boolean matches(Element element) {
    return test.test(element);
  }

  public @Nullable Element first() {
    if (scope instanceof Document document && LONE_ID.matcher(text).matches()) {
      return document.elementById(text.substring(1));
    }
    return scope.descendants().filter(test).findFirst().orElse(null);
  }

  public List<Element> all() {
    return scope.descendants().filter(test).toList();
  }

  private Predicate<Element> list() {
    Predicate<Element> any = complex();
    while (take(COMMA)) {
      any = any.or(complex());
    }
    return any;
  }

  private Predicate<Element> complex() {
    take(SPACE);
    Predicate<Element> left = compound();
    while (take(COMBINATOR)) {
      String combinator = Objects.requireNonNullElse(group(1), " ");
      left = compound().and(related(left, combinator));
    }
    return left;
  }

  private static Predicate<Element> related(Predicate<Element> left, String combinator) {
    boolean upwards = combinator.equals(" ") || combinator.equals(">");
    boolean repeats = combinator.equals(" ") || combinator.equals("~");
    return element -> {
      Element other = element;
      do {
        other = upwards ? other.parentElement() : other.siblingElement(false);
      } while (other != null && repeats && !left.test(other));
      return other != null && (repeats || left.test(other));
    };
  }

  private Predicate<Element> compound() {
    int start = input.regionStart();
    Predicate<Element> all = _ -> true;
    if (take(TAG) && group(1) != null) {
      String tag = name(1);
      all = element -> element.tag().equalsIgnoreCase(tag);
    }
    for (Predicate<Element> next = simple(); next != null; next = simple()) {
      all = all.and(next);
    }
    if (input.regionStart() == start) {
      throw invalid();
    }
    return all;
  }

  private @Nullable Predicate<Element> simple() {
    if (take(ID_OR_CLASS)) {
      String name = name(2);
      return name(1).equals("#")
          ? element -> name.equals(element.attribute("id"))
          : element -> element.classes().contains(name);
    }
    if (take(ATTRIBUTE)) {
      return attribute(name(1), group(2), name(3) + name(4) + name(5));
    }
    if (take(PSEUDO)) {
      return group(2) == null ? state(name(1)) : function(name(1));
    }
    return null;
  }

  private static Predicate<Element> attribute(String name, @Nullable String kind, String wanted) {
    Predicate<String> fits =
        switch (kind) {
          case null -> _ -> true;
          case "^" -> value -> !wanted.isEmpty() && value.startsWith(wanted);
          case "$" -> value -> !wanted.isEmpty() && value.endsWith(wanted);
          case "*" -> value -> !wanted.isEmpty() && value.contains(wanted);
          case "~" -> value -> List.of(value.split("\\s+", -1)).contains(wanted);
          case "|" -> value -> (value + "-").startsWith(wanted + "-");
          default -> wanted::equals;
        };
    return element -> element.hasAttribute(name) && fits.test(element.attributeText(name));
  }

  private Predicate<Element> state(String name) {
    return switch (name) {
      case "first-child", "last-child", "first-of-type", "last-of-type" ->
          element -> position(element, name, 2) == 1;
      case "only-child" -> state("first-child").and(state("last-child"));
      case "empty" -> e -> e.childElementCount() == 0 && e.textContent().isEmpty();
      case "root" -> element -> element.parent() instanceof Document;
      case "scope" -> scope instanceof Element ? scope::equals : state("root");
      case "checked" -> element -> element.control().isChosen();
      case "disabled" -> element -> element.control().disabled();
      case "enabled" -> element -> Control.isControl(element) && !element.control().disabled();
      case "required" -> element -> Control.isControl(element) && element.hasAttribute("required");
      case "invalid" -> Selector::isInvalid;
      case "valid" ->
          element ->
              (element.is("form") || element.is("fieldset") || Constraint.applyTo(element))
                  && !isInvalid(element);
      case "focus-within" -> element -> element.contains(element.document().focus().element());
      case "focus" -> element -> element.equals(element.document().focus().element());
      default -> throw new NotSimulated(":" + name);
    };
  }

  private static boolean isInvalid(Element element) {
    return (element.is("form") || element.is("fieldset"))
        ? element.descendants().anyMatch(Selector::isInvalid)
        : Constraint.applyTo(element) && Constraint.anyBrokenBy(element);
  }

  private Predicate<Element> function(String name) {
    Predicate<Element> result =
        switch (name) {
          case "not" -> list().negate();
          case "is", "where" -> list();
          case "nth-child", "nth-last-child", "nth-of-type", "nth-last-of-type" -> nth(name);
          default -> throw new NotSimulated(":" + name + "()");
        };
    if (!take(CLOSE)) {
      throw invalid();
    }
    return result;
  }

  private Predicate<Element> nth(String name) {
    if (!take(NTH)) {
      throw invalid();
    }
    if (group(6) != null) {
      int wanted = Integer.parseInt(name(6));
      return element -> position(element, name, wanted + 1) == wanted;
    }
    boolean parity = group(1) != null;
    int step = parity ? 2 : Integer.parseInt(name(2) + (name(3).isEmpty() ? "1" : name(3)));
    int offset = name(1).equals("odd") ? 1 : Integer.parseInt(name(4) + "0" + name(5));
    return element -> {
      int distance = position(element, name, Integer.MAX_VALUE) - offset;
      return step == 0 ? distance == 0 : distance % step == 0 && distance / step >= 0;
    };
  }

  /** Counts from 1, from the end and among the siblings that the pseudo-class names. */
  private static int position(Element element, String pseudo, int limit) {
    boolean fromEnd = pseudo.contains("last");
    int position = 1;
    for (Element other = element.siblingElement(fromEnd);
        other != null && position < limit;
        other = other.siblingElement(fromEnd)) {
      position += pseudo.endsWith("child") || other.is(element.tag()) ? 1 : 0;
    }
    return position;
  }

  private boolean take(Pattern token) {
    if (!input.usePattern(token).lookingAt()) {
      return false;
    }
    groups.clear();
    for (int i = 0; i <= input.groupCount(); i++) {
      groups.add(input.group(i));
    }
    input.region(input.end(), input.regionEnd());
    return true;
  }

  private @Nullable String group(int index) {
    return groups.get(index);
  }

  private String name(int index) {
    return Objects.requireNonNullElse(group(index), "").replaceAll("\\\\(.)", "$1");
  }

  private DomException invalid() {
    return new DomException("SyntaxError", "'" + text + "' is not a valid selector.");
  }
}
