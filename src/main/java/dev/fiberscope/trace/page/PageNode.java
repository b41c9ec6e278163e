package dev.fiberscope.trace.page;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A node of the page at one instant. One that has not changed is the same object as before. */
public sealed interface PageNode {
  record Text(String text) implements PageNode {}

  /** Stands for this many nodes past the bound of a paint. */
  record Omitted(int count) implements PageNode {}

  /**
   * An element, or a pseudo-element such as {@code ::before}. A hidden one has no children.
   *
   * @param attributes those that show, with the live {@code value} and {@code checked} of a control
   * @param image what it shows, or has as its background
   */
  record Element(
      String tag,
      Map<String, String> attributes,
      ComputedStyle style,
      List<PageNode> children,
      @Nullable PageImage image,
      double scrollLeft,
      double scrollTop)
      implements PageNode {
    /** The attribute, or an empty string. */
    public String attribute(String name) {
      return attributes.getOrDefault(name, "");
    }

    public double number(String attribute, double fallback) {
      String text = attribute(attribute).strip();
      return !text.isEmpty() && text.matches("-?\\d{1,9}(\\.\\d{1,20})?")
          ? Double.parseDouble(text)
          : fallback;
    }

    public boolean isHidden() {
      return style.is("display", "none");
    }

    public boolean isPseudo() {
      return tag.startsWith("::");
    }

    public Element with(ComputedStyle otherStyle, List<PageNode> otherChildren) {
      return new Element(tag, attributes, otherStyle, otherChildren, image, scrollLeft, scrollTop);
    }

    /** Whether it is nothing but empty containers, as the page is at first. */
    public boolean isBlank() {
      return isHidden()
          || (tag.matches("html|body|div")
              && style.get("background-color").equals(CssValue.Word.NONE)
              && style.get("height").equals(CssValue.Word.NONE)
              && children.stream()
                  .allMatch(
                      child ->
                          switch (child) {
                            case Element inner -> inner.isBlank();
                            case Text(String text) -> text.isBlank();
                            case Omitted _ -> false;
                          }));
    }
  }
}
