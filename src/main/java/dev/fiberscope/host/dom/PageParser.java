package dev.fiberscope.host.dom;

import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Builds the page from an HTML file a part at a time, so that a script sees only what is above it.
 */
public final class PageParser {
  private final Document document;
  private final org.jsoup.nodes.Element sourceBody;
  private final Iterator<org.jsoup.nodes.Node> unread;
  private final IdentityHashMap<org.jsoup.nodes.Node, Node> copies = new IdentityHashMap<>();

  public PageParser(Document document, org.jsoup.nodes.Document source) {
    this.document = document;
    sourceBody = source.body();
    unread = Stream.concat(source.head().nodeStream(), sourceBody.nodeStream()).iterator();
    copies.put(source.head(), document.head());
    copies.put(sourceBody, document.body());
    document.body().replaceChildren(null);
    // A snippet with neither tag was written to stand inside a body.
    document.setBodyBegun(
        source.head().sourceRange().isImplicit() && sourceBody.sourceRange().isImplicit());
  }

  /** Adds all that comes before {@code end}, or all that is left if it is null. */
  public void readUpTo(org.jsoup.nodes.@Nullable Node end) {
    while (unread.hasNext()) {
      org.jsoup.nodes.Node next = unread.next();
      if (next.equals(end)) {
        return;
      }
      if (next.equals(sourceBody)) {
        Html.copyAttributes(sourceBody, document.body());
        document.setBodyBegun(true);
      }
      Node parent = copies.get(next.parent());
      Node copy = parent == null ? null : Html.shallowCopy(next, document);
      if (parent != null && copy != null) {
        parent.appendChild(copy);
        copies.put(next, copy);
      }
    }
  }
}
