package dev.fiberscope.script.inspect;

import dev.fiberscope.host.dom.Comment;
import dev.fiberscope.host.dom.Document;
import dev.fiberscope.host.dom.Element;
import dev.fiberscope.host.dom.Fragment;
import dev.fiberscope.host.dom.Html;
import dev.fiberscope.host.dom.Node;
import dev.fiberscope.host.dom.Text;
import dev.fiberscope.script.engine.JsValue;
import dev.fiberscope.trace.Inspected;
import java.util.ArrayList;
import java.util.List;

/** Shows a node as a browser's tools do: as markup that opens to its children. */
record NodePreview(Node node) implements Inspectable {
  private static final int MAX_TEXT = 60;
  private static final int MAX_CHILDREN = 10;

  @Override
  public Inspected inspect() {
    List<Inspected.Named> children = new ArrayList<>();
    for (Node child = node.firstChild();
        child != null && children.size() < MAX_CHILDREN;
        child = child.nextSibling()) {
      Inspected leaf = Inspected.leaf(Inspected.Kind.ELEMENT, preview(child));
      children.add(new Inspected.Named(String.valueOf(children.size()), leaf));
    }
    return new Inspected(Inspected.Kind.ELEMENT, preview(node), List.copyOf(children));
  }

  private static String preview(Node node) {
    return switch (node) {
      case Element element -> {
        String content =
            element.childCount() == 1 && element.firstChild() instanceof Text text
                ? cut(text.data())
                : element.childCount() == 0 ? "" : "…";
        yield Html.opening(element) + content + Html.closing(element);
      }
      case Text text -> "\"" + cut(text.data()) + "\"";
      case Comment comment -> "<!--" + cut(comment.data()) + "-->";
      case Document _ -> "#document";
      case Fragment _ -> node.describe();
    };
  }

  private static String cut(String text) {
    return JsValue.of(text).abbreviated(MAX_TEXT);
  }
}
