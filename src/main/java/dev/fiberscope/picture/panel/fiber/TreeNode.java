package dev.fiberscope.picture.panel.fiber;

import dev.fiberscope.picture.draw.Type;
import dev.fiberscope.trace.FiberInfo;
import java.util.List;

/**
 * One chip of the tree: a fiber, or several siblings folded together.
 *
 * @param parent the id of their parent
 * @param key tells it from the other chips, from one step to the next
 */
record TreeNode(int parent, List<FiberInfo> fibers, String label, String key) {
  static final double NARROWEST = 30;
  private static final double WIDEST = 150;
  private static final double PADDING = 14;

  static TreeNode single(int parent, FiberInfo fiber) {
    return new TreeNode(parent, List.of(fiber), fiber.label(), keyOf(fiber.id()));
  }

  static String keyOf(int fiber) {
    return String.valueOf(fiber);
  }

  boolean isFolded() {
    return fibers.size() > 1;
  }

  int id() {
    return fibers.getFirst().id();
  }

  double width() {
    return Math.clamp(Type.SMALL_BOLD.width(label) + PADDING, NARROWEST, WIDEST);
  }
}
