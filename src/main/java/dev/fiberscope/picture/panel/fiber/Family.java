package dev.fiberscope.picture.panel.fiber;

import dev.fiberscope.picture.draw.Type;
import dev.fiberscope.trace.FiberInfo;
import dev.fiberscope.trace.state.Siblings;
import java.util.ArrayList;
import java.util.List;

/**
 * The children of one fiber.
 *
 * @param anchor the position of the child that must stay in sight
 * @param x where their parent is
 */
record Family(int parent, Siblings children, int anchor, double x) {
  /** Beyond this many runs of names, what is folded away is only counted. */
  private static final int MOST_RUNS = 3;

  int size() {
    return children.fibers().size();
  }

  /**
   * The children as chips, with {@code open} of them unfolded. They open a page at a time, so that
   * it is the pointer that moves and not the tree. With none open, only the anchor is named.
   */
  List<TreeNode> fold(int open) {
    int page = Math.max(1, open);
    int from = Math.max(0, Math.min(anchor - anchor % page, size() - page));
    int to = Math.min(size(), from + page);
    int mostRuns = open == 0 ? 0 : MOST_RUNS;
    List<TreeNode> treeNodes = new ArrayList<>(foldRange(0, from, mostRuns, "<"));
    children
        .fibers()
        .subList(from, to)
        .forEach(child -> treeNodes.add(TreeNode.single(parent, child)));
    treeNodes.addAll(foldRange(to, size(), mostRuns, ">"));
    return treeNodes;
  }

  private List<TreeNode> foldRange(int from, int to, int mostRuns, String side) {
    List<TreeNode> treeNodes = new ArrayList<>();
    for (int start = from, end; start < to; start = end) {
      if (treeNodes.size() == mostRuns && to - from > 1) {
        return List.of(folded(from, to, "+" + (to - from), side));
      }
      end = Math.min(to, children.endOfRun(start));
      FiberInfo first = children.fibers().get(start);
      String label = Type.SMALL_BOLD.shorten(first.label(), 80) + " ×" + (end - start);
      treeNodes.add(
          end - start == 1
              ? TreeNode.single(parent, first)
              : folded(start, end, label, side + treeNodes.size()));
    }
    return treeNodes;
  }

  private TreeNode folded(int from, int to, String label, String side) {
    return new TreeNode(parent, children.fibers().subList(from, to), label, parent + side);
  }
}
