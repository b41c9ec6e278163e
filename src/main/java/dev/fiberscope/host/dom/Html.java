package dev.fiberscope.host.dom;

import java.util.Set;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.TextNode;
import org.jsoup.parser.Parser;
import org.jspecify.annotations.Nullable;

/** Turns markup into nodes, and nodes into markup or its fingerprint. */
public final class Html {
  private static final Set<String> VOID_TAGS =
      Set.of("area base br col embed hr img input link meta source track wbr".split(" "));

  private Html() {}

  /** Parses markup as the content of {@code context}. */
  public static Fragment parse(String html, Element context) {
    Document document = context.document();
    Fragment fragment = document.createFragment();
    // Plain text is common, and does not need the parser loaded.
    if (html.chars().noneMatch(c -> c == '<' || c == '&' || c == '\r')) {
      fragment.setTextContent(html);
    } else {
      Parser.parseFragment(html, new org.jsoup.nodes.Element(context.tag()), "")
          .forEach(parsed -> copy(parsed, fragment));
    }
    return fragment;
  }

  /** Whether it can have no content, and so has no end tag. */
  public static boolean isVoid(Element element) {
    return VOID_TAGS.contains(element.tag());
  }

  public static String inner(Node node) {
    StringBuilder html = new StringBuilder();
    node.children().forEach(child -> write(child, html));
    return html.toString();
  }

  public static String outer(Node node) {
    StringBuilder html = new StringBuilder();
    write(node, html);
    return html.toString();
  }

  /** The markup that comes before a node's children. */
  public static String opening(Node node) {
    return switch (node) {
      case Text text -> isRaw(text) ? text.data() : escape(text.data());
      case Comment comment -> "<!--" + comment.data() + "-->";
      case Element element -> startTag(element);
      case Fragment _, Document _ -> "";
    };
  }

  static Fingerprint innerFingerprint(Node node) {
    Fingerprint sum = Fingerprint.EMPTY;
    for (Node child = node.firstChild(); child != null; child = child.nextSibling()) {
      if (child.fingerprint == null) {
        child.fingerprint =
            Fingerprint.of(read(child))
                .then(innerFingerprint(child))
                .then(Fingerprint.of(closing(child)));
      }
      sum = sum.then(child.fingerprint);
    }
    return sum;
  }

  static @Nullable Node shallowCopy(org.jsoup.nodes.Node parsed, Document document) {
    return switch (parsed) {
      case TextNode text -> document.createText(text.getWholeText());
      case DataNode data -> document.createText(data.getWholeData());
      case org.jsoup.nodes.Comment comment -> document.createComment(comment.getData());
      case org.jsoup.nodes.Element source ->
          copyAttributes(source, document.createElement(source.tagName()));
      default -> null;
    };
  }

  static Element copyAttributes(org.jsoup.nodes.Element source, Element element) {
    source.attributes().forEach(found -> element.setAttribute(found.getKey(), found.getValue()));
    return element;
  }

  private static void copy(org.jsoup.nodes.Node parsed, Node parent) {
    Node copy = shallowCopy(parsed, parent.document());
    if (copy != null) {
      parsed.childNodes().forEach(child -> copy(child, copy));
      parent.appendChild(copy);
    }
  }

  private static String read(Node node) {
    if (node instanceof Element element) {
      element.markupWasRead();
    }
    return opening(node);
  }

  private static void write(Node node, StringBuilder html) {
    html.append(read(node));
    for (Node child = node.firstChild(); child != null; child = child.nextSibling()) {
      write(child, html);
    }
    html.append(closing(node));
  }

  private static String startTag(Element element) {
    StringBuilder tag = new StringBuilder("<").append(element.tag());
    element
        .attributes()
        .forEach(
            (name, value) ->
                tag.append(" " + name + "=\"" + escape(value).replace("\"", "&quot;") + "\""));
    return tag.append('>').toString();
  }

  public static String closing(Node node) {
    return node instanceof Element element && !isVoid(element) ? "</" + element.tag() + ">" : "";
  }

  private static boolean isRaw(Text text) {
    return text.parent() instanceof Element parent && (parent.is("script") || parent.is("style"));
  }

  private static String escape(String text) {
    return text.replace("&", "&amp;")
        .replace("\u00a0", "&nbsp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;");
  }
}
