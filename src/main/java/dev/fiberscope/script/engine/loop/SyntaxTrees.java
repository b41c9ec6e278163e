package dev.fiberscope.script.engine.loop;

import com.oracle.js.parser.ir.LexicalContext;
import com.oracle.js.parser.ir.Node;
import com.oracle.js.parser.ir.visitor.NodeVisitor;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Searches the syntax tree of a file. */
final class SyntaxTrees {
  private SyntaxTrees() {}

  /** Outermost first. */
  static <T extends Node> Stream<T> all(Class<T> type, Node tree) {
    List<T> found = new ArrayList<>();
    tree.accept(
        new NodeVisitor<>(new LexicalContext()) {
          @Override
          protected boolean enterDefault(Node node) {
            if (type.isInstance(node)) {
              found.add(type.cast(node));
            }
            return true;
          }
        });
    return found.stream();
  }
}
