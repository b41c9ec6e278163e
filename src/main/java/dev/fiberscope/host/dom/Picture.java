package dev.fiberscope.host.dom;

import dev.fiberscope.trace.PageNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Copies the visible part of the page for a paint, to a size that does not grow with the page. */
final class Picture {
  private static final int MAX_NODES = 400;
  private static final int MAX_CHILDREN = 60;
  private static final int MAX_DEPTH = 40;
  private static final int MAX_TEXT = 500;
  private static final Set<String> NEVER_SHOWN =
      Set.of("script", "style", "template", "link", "meta");
  private static final Pattern PLAIN_ID = Pattern.compile("[A-Za-z_][\\w-]*");

  private int nodesLeft = MAX_NODES;

  private Picture() {}

  static PageNode.Element of(Element body) {
    return new Picture().copy(body, "body", 0);
  }

  static boolean isShown(Element element) {
    return !NEVER_SHOWN.contains(element.tag())
        && !element.hasAttribute("hidden")
        && (!element.is("dialog") || element.hasAttribute("open"))
        && !element.style().isDisplayNone();
  }

  private PageNode.Element copy(Element element, String selector, int depth) {
    List<PageNode> children = new ArrayList<>();
    int seen = 0;
    int position = 0;
    for (Node child = element.firstChild(); child != null; child = child.nextSibling(), seen++) {
      if (nodesLeft <= 0 || children.size() == MAX_CHILDREN || depth == MAX_DEPTH) {
        children.add(new PageNode.Omitted(element.childCount() - seen));
        break;
      }
      if (child instanceof Text text && !text.data().isEmpty()) {
        nodesLeft--;
        children.add(new PageNode.Text(cut(text.data())));
      } else if (child instanceof Element inner) {
        position++;
        if (isShown(inner)) {
          nodesLeft--;
          children.add(copy(inner, selectorOf(inner, selector, position), depth + 1));
        }
      }
    }
    return new PageNode.Element(
        element.tag(), selector, attributesOf(element), styleOf(element), List.copyOf(children));
  }

  private static String selectorOf(Element element, String parentSelector, int position) {
    String id = element.attributeText("id");
    if (PLAIN_ID.matcher(id).matches() && element.equals(element.document().elementById(id))) {
      return "#" + id;
    }
    String tag = PLAIN_ID.matcher(element.tag()).matches() ? element.tag() : "*";
    return parentSelector + " > " + tag + (position == 1 ? "" : ":nth-child(" + position + ")");
  }

  private static Map<String, String> attributesOf(Element element) {
    Map<String, String> attributes = new LinkedHashMap<>();
    element.attributes().forEach((name, value) -> attributes.put(name, cut(value)));
    if (Control.isControl(element) && !element.is("button")) {
      Control control = element.control();
      attributes.put("value", cut(control.holdsText() ? control.shownText() : control.value()));
      attributes.remove("checked");
      if (control.isCheckable() && control.checked()) {
        attributes.put("checked", "");
      }
    }
    return attributes.isEmpty() ? Map.of() : Collections.unmodifiableMap(attributes);
  }

  private static Map<String, String> styleOf(Element element) {
    if (!element.hasAttribute("style")) {
      return Map.of();
    }
    Map<String, String> style = new LinkedHashMap<>();
    element
        .style()
        .declarations()
        .forEach((name, value) -> style.put(name, cut(Style.withoutPriority(value))));
    return Collections.unmodifiableMap(style);
  }

  private static String cut(String text) {
    return text.length() <= MAX_TEXT ? text : text.substring(0, MAX_TEXT) + "…";
  }
}
