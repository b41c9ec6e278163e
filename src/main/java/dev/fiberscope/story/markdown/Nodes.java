package dev.fiberscope.story.markdown;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.commonmark.node.Node;

/** Walks the parser's tree without recursion. */
public final class Nodes {
  private Nodes() {}

  public static List<Node> children(Node parent) {
    return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext).toList();
  }

  /** A node and all that is under it, in the order of the source. */
  public static List<Node> within(Node root) {
    List<Node> found = new ArrayList<>();
    for (Deque<Node> ahead = new ArrayDeque<>(List.of(root)); !ahead.isEmpty(); ) {
      found.add(ahead.pop());
      children(found.getLast()).reversed().forEach(ahead::push);
    }
    return found;
  }

  /** Counted from 1. */
  public static int lineOf(Node block) {
    return block.getSourceSpans().isEmpty()
        ? 1
        : block.getSourceSpans().getFirst().getLineIndex() + 1;
  }
}
