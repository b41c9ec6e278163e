package dev.fiberscope.host.css;

import dev.fiberscope.host.css.CssBlock.Declaration;
import dev.fiberscope.host.css.Rules.Rule;
import dev.fiberscope.host.dom.Element;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Picks the declarations that win for an element, and computes each such set only once. */
final class Cascade {
  private static final int MOST_REMEMBERED = 10_000;
  private static final Set<String> SIZED =
      Set.of("img", "svg", "canvas", "video", "iframe", "table", "td", "th");

  /** An element's style, and those of its pseudo-elements by name. */
  record Styles(Computed own, Map<String, Computed> pseudo) {}

  private record Key(Computed parent, List<Integer> rules, String hints, String inline) {}

  private final Rules rules;
  private final Computed top;
  private final Map<Key, Styles> known = new HashMap<>();

  Cascade(Rules rules) {
    this.rules = rules;
    top = new Computed(rules.initialVariables());
  }

  Rules rules() {
    return rules;
  }

  /** What the root inherits from. */
  Computed top() {
    return top;
  }

  Styles of(Element element, Computed parent) {
    List<Rule> matched = rules.matching(element);
    if (known.size() > MOST_REMEMBERED) {
      known.clear();
    }
    List<Integer> orders = new ArrayList<>(matched.size());
    matched.forEach(rule -> orders.add(rule.order()));
    return known.computeIfAbsent(
        new Key(parent, orders, hintsOf(element), element.attributeText("style")),
        key -> compute(key, matched));
  }

  private static Styles compute(Key key, List<Rule> matched) {
    var own =
        new Computed(
            key.parent,
            inOrder(matched, "", declarationsIn(key.hints), declarationsIn(key.inline)));
    Map<String, Computed> pseudo = new HashMap<>();
    for (String name : List.of("before", "after")) {
      List<Declaration> declarations = inOrder(matched, name, List.of(), List.of());
      if (declarations.stream().anyMatch(each -> each.property().equals("content"))) {
        pseudo.put(name, new Computed(own, declarations));
      }
    }
    return new Styles(own, pseudo);
  }

  private static List<Declaration> inOrder(
      List<Rule> matched, String pseudo, List<Declaration> hints, List<Declaration> inline) {
    Function<Boolean, Stream<Declaration>> from =
        authors ->
            matched.stream()
                .filter(
                    rule ->
                        rule.isAuthors() == authors
                            && rule.selector().pseudoElement().equals(pseudo))
                .flatMap(rule -> rule.declarations().stream());
    return Stream.of(from.apply(false), hints.stream(), from.apply(true), inline.stream())
        .flatMap(each -> each)
        .sorted(Comparator.comparing(Declaration::important))
        .toList();
  }

  private static List<Declaration> declarationsIn(String text) {
    return text.isEmpty() ? List.of() : CssBlock.parse(text).declarations();
  }

  /** The {@code width} and {@code height} attributes are the weakest of an author's styles. */
  private static String hintsOf(Element element) {
    return !SIZED.contains(element.tag())
        ? ""
        : Stream.of("width", "height")
            .filter(name -> element.attributeText(name).matches("[\\d.]+(%|px|r?em)?"))
            .map(
                name -> name + ":" + element.attributeText(name).replaceFirst("\\d$", "$0px") + ";")
            .collect(Collectors.joining());
  }
}
