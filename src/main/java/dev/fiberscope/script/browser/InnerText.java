package dev.fiberscope.script.browser;

import dev.fiberscope.host.css.StyledPage;
import dev.fiberscope.host.dom.Element;
import dev.fiberscope.host.dom.Node;
import dev.fiberscope.host.dom.Text;
import dev.fiberscope.script.RunAbort;
import dev.fiberscope.trace.page.ComputedStyle;

/** An element's text as it reads on the page. */
final class InnerText {
  private final StyledPage page;
  private final StringBuilder text = new StringBuilder();
  private int breaksOwed;
  private boolean spaceOwed;

  private InnerText(StyledPage page) {
    this.page = page;
  }

  static String of(Element element, StyledPage page) {
    if (!element.isConnected() || element.is("pre")) {
      return element.textContent();
    }
    var reader = new InnerText(page);
    element.children().forEach(reader::read);
    return reader.text.toString();
  }

  private void read(Node node) {
    if (node instanceof Text words) {
      for (String piece : words.data().splitWithDelimiters("\\s+", -1)) {
        if (piece.matches("\\s+")) {
          spaceOwed = true;
        } else if (!piece.isEmpty()) {
          write(piece);
        }
      }
    } else if (node instanceof Element element) {
      read(element, page.stylesTo(element).getLast());
    }
  }

  private void read(Element element, ComputedStyle style) {
    String display = style.word("display");
    if (display.equals("none")) {
      return;
    }
    if (element.is("br")) {
      spaceOwed = false;
      write("\n");
      return;
    }
    if (display.startsWith("table")
        || style.word("white-space").startsWith("pre")
        || element.is("select")) {
      throw RunAbort.unsupported("innerText with <" + element.tag() + ">");
    }
    int breaks = element.is("p") ? 2 : display.matches("|inline.*|contents") ? 0 : 1;
    breaksOwed = Math.max(breaksOwed, breaks);
    element.children().forEach(this::read);
    breaksOwed = Math.max(breaksOwed, breaks);
  }

  /** Breaks and spaces count only between words. */
  private void write(String word) {
    if (!text.isEmpty()) {
      boolean spaced = spaceOwed && text.charAt(text.length() - 1) != '\n';
      text.append(breaksOwed == 0 && spaced ? " " : "\n".repeat(breaksOwed));
    }
    text.append(word);
    breaksOwed = 0;
    spaceOwed = false;
  }
}
