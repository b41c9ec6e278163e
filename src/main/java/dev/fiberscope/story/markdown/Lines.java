package dev.fiberscope.story.markdown;

import static java.util.stream.Collectors.joining;

import dev.fiberscope.story.block.Inline;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.commonmark.node.Code;
import org.commonmark.node.Delimited;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.jspecify.annotations.Nullable;

/** Reads the text under a node as lines of spans. */
final class Lines {
  /** A node that is yet to be read, with the emphasis around it. */
  private record Pending(Node node, boolean bold, boolean italic) {}

  private Lines() {}

  static List<List<Inline>> of(Node root) {
    List<List<Inline>> lines = new ArrayList<>(List.of(new ArrayList<>()));
    // Not recursive, since a stranger's file may be nested ever so deeply.
    Deque<Pending> ahead = new ArrayDeque<>(List.of(new Pending(root, false, false)));
    while (!ahead.isEmpty()) {
      Pending next = ahead.pop();
      Node node = next.node;
      List<Inline> line = lines.getLast();
      String literal = literalOf(node);
      if (literal != null) {
        line.add(new Inline.Plain(literal, next.bold, next.italic));
      } else if (node instanceof Code code) {
        line.add(new Inline.Code(code.getLiteral()));
      } else if (node instanceof Image image) {
        String description =
            Nodes.within(image).stream()
                .map(
                    part ->
                        part instanceof Text text
                            ? text.getLiteral()
                            : part instanceof Code code ? code.getLiteral() : "")
                .collect(joining());
        line.add(new Inline.Image(description, image.getDestination()));
      } else if (node instanceof SoftLineBreak || node instanceof HardLineBreak) {
        lines.add(new ArrayList<>());
      } else {
        if (node instanceof Paragraph && !line.isEmpty()) {
          lines.add(new ArrayList<>());
        }
        boolean bold = next.bold || node instanceof StrongEmphasis;
        boolean italic = next.italic || node instanceof Emphasis;
        Nodes.children(node)
            .reversed()
            .forEach(child -> ahead.push(new Pending(child, bold, italic)));
      }
    }
    return lines;
  }

  /** HTML is text like any other, but for its comments. */
  private static @Nullable String literalOf(Node node) {
    return switch (node) {
      case Text text -> text.getLiteral();
      case HtmlInline html -> html.getLiteral().startsWith("<!--") ? "" : html.getLiteral();
      case HtmlBlock html -> html.getLiteral().replaceAll("(?s)<!--.*?(-->|\\z)", "");
      case FencedCodeBlock code -> code.getLiteral();
      case IndentedCodeBlock code -> code.getLiteral();
      case Delimited marks
          when node.getFirstChild() instanceof Text inner
              && inner.getNext() == null
              && isJavaScript(node, marks.getOpeningDelimiter(), inner.getLiteral()) ->
          marks.getOpeningDelimiter() + inner.getLiteral() + marks.getClosingDelimiter();
      default -> null;
    };
  }

  /** In a lesson, {@code __proto__} is a name and {@code 2*3*4} a product, not emphasis. */
  private static boolean isJavaScript(Node emphasis, String mark, String inner) {
    return inner.matches("\\w+")
        && (mark.equals("__")
            || (mark.equals("*")
                && emphasis.getPrevious() instanceof Text before
                && before.getLiteral().matches(".*\\w")));
  }
}
