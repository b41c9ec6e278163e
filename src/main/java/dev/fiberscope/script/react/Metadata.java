package dev.fiberscope.script.react;

import dev.fiberscope.host.dom.Element;
import dev.fiberscope.script.RunAbort;
import dev.fiberscope.script.engine.JsValue;
import java.util.Set;
import java.util.function.BooleanSupplier;

/** The elements that React 19 moves into the head of the page. */
final class Metadata {
  private static final Set<String> TAGS = DomProps.words("title meta link style script");

  private Metadata() {}

  static boolean belongsInHead(String tag, JsValue props, BooleanSupplier isInsideSvg) {
    if (!TAGS.contains(tag) || !props.get("itemProp").isNullish() || isInsideSvg.getAsBoolean()) {
      return false;
    }
    if (tag.equals("title") || tag.equals("meta")) {
      return true;
    }
    JsValue address = props.get(tag.equals("script") ? "src" : "href");
    if (!address.isString()
        || !address.isTruthy()
        || props.get("onLoad").isTruthy()
        || props.get("onError").isTruthy()) {
      return false;
    }
    JsValue relation = props.get("rel");
    if (tag.equals("link") && !relation.equals(JsValue.of("stylesheet"))) {
      return relation.isString();
    }
    // React loads and shares these as resources, and a commit may wait for them.
    String marker = tag.equals("script") ? "async" : "precedence";
    if (props.get(marker).isTruthy()) {
      throw RunAbort.unsupported("<" + tag + " " + marker + ">");
    }
    return false;
  }

  /** The first title is the one that counts, so a new one goes before the others. */
  static void addToHead(Element element) {
    Element head = element.document().head();
    Element before =
        element.is("title")
            ? head.descendants().filter(other -> other.is("title")).findFirst().orElse(null)
            : null;
    if (!element.equals(before)) {
      head.insertBefore(element, before);
    }
  }
}
