package dev.fiberscope.script.browser;

import dev.fiberscope.host.dom.Element;
import dev.fiberscope.host.dom.Node;
import dev.fiberscope.host.dom.Text;
import dev.fiberscope.script.RunAbort;
import java.util.Set;

/** An element's text as it reads with no style sheet but the browser's own. */
final class InnerText {
  private static final Set<String> INLINE =
      Set.of("a b button code em i img input label mark small span strong u".split(" "));
  private static final Set<String> BLOCKS =
      Set.of(
          "article aside div footer form h1 h2 h3 h4 h5 h6 header li main nav ol p section ul"
              .split(" "));

  private final StringBuilder text = new StringBuilder();
  private int breaksOwed;
  private boolean spaceOwed;

  private InnerText() {}

  static String of(Element element) {
    if (!element.isConnected() || element.is("pre")) {
      return element.textContent();
    }
    var reader = new InnerText();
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
    } else if (node instanceof Element element
        && !element.hasAttribute("hidden")
        && !element.style().get("display").equals("none")) {
      read(element, element.tag());
    }
  }

  private void read(Element element, String tag) {
    if (element.is("br")) {
      spaceOwed = false;
      write("\n");
      return;
    }
    if (!INLINE.contains(tag) && !BLOCKS.contains(tag)) {
      throw RunAbort.unsupported("innerText with <" + tag + ">");
    }
    int breaks = element.is("p") ? 2 : BLOCKS.contains(tag) ? 1 : 0;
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
