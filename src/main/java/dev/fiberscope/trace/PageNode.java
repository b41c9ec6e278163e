package dev.fiberscope.trace;

import java.util.List;
import java.util.Map;

/** What a paint shows: the visible part of the page's body, to a bounded size. */
public sealed interface PageNode {
  record Text(String text) implements PageNode {}

  /** Stands for this many nodes past the bound. */
  record Omitted(int count) implements PageNode {}

  /**
   * An element.
   *
   * @param selector matches this element first, so input can be aimed at it
   * @param attributes with the live {@code value} and {@code checked} of a control
   * @param style the declarations of its {@code style} attribute
   */
  record Element(
      String tag,
      String selector,
      Map<String, String> attributes,
      Map<String, String> style,
      List<PageNode> children)
      implements PageNode {

    /** Whether it is nothing but empty containers, as the page is at first. */
    public boolean isBlank() {
      return (tag.equals("body") || tag.equals("div"))
          && !attributes.containsKey("style")
          && children.stream().allMatch(child -> child instanceof Element inner && inner.isBlank());
    }
  }
}
