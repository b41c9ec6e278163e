package dev.fiberscope.picture.panel.page;

import dev.fiberscope.picture.draw.Box;
import dev.fiberscope.picture.draw.Target;
import dev.fiberscope.trace.PageNode;

/**
 * Something on the page, in its place.
 *
 * @param element the one that it is, or is the text of
 */
record Piece(Kind kind, PageNode.Element element, String text, Style style, Box box) {
  enum Kind {
    BLOCK,
    TEXT,
    BUTTON,
    FIELD,
    TICK,
    METER,
    RULE
  }

  Piece at(Box place) {
    return new Piece(kind, element, text, style, place);
  }

  Target.PageElement target() {
    return new Target.PageElement(element.selector(), kind == Kind.FIELD);
  }

  String attribute(String name) {
    return element.attributes().getOrDefault(name, "");
  }

  boolean isSet(String name) {
    return element.attributes().containsKey(name) && !attribute(name).equals("false");
  }
}
