package dev.fiberscope.ui.panel.heap;

import dev.fiberscope.ui.draw.Box;

/**
 * Where each slot of a heap goes. It is laid out for the most tasks that the heap will ever hold,
 * so slots stay put as it grows.
 */
final class HeapLayout {
  private static final double NARROWEST_CARD = 76;
  private static final double WIDEST_CARD = 250;
  private static final double WIDEST_TOP_CARD = 310;
  private static final double GAP = 10;
  private static final double SHORTEST_LEVEL = TaskCard.height(2) + GAP;
  private static final double TALLEST_LEVEL = 104;
  private static final double CELL = 48;
  private static final double CELL_HEIGHT = 24;
  static final double ARRAY_HEIGHT = CELL_HEIGHT + 22;

  private final Box tree;
  private final Box array;
  private final Box[] cards;
  private final int cells;
  private final double topHeight;
  private final double level;
  private final double cardHeight;

  HeapLayout(Box area, int largest, int topLines) {
    boolean hasArray = area.height() >= ARRAY_HEIGHT + SHORTEST_LEVEL;
    tree = hasArray ? area.dropBottom(ARRAY_HEIGHT) : area;
    array = area.takeBottom(ARRAY_HEIGHT - 4);
    // One-line cards are worth it only if they let the whole tree be seen.
    boolean allFit =
        levels(largest) <= 4 && levels(largest) * (SHORTEST_LEVEL - TaskCard.LINE) <= tree.height();
    int levelsThatFit = allFit ? 4 : Math.clamp((int) (tree.height() / SHORTEST_LEVEL), 1, 6);
    int leavesThatFit = Math.max(1, (int) (tree.width() / NARROWEST_CARD));
    cards = new Box[Math.clamp(largest, 1, Math.min(2 * leavesThatFit, (1 << levelsThatFit) - 1))];
    int cellsThatFit = Math.max(2, (int) (array.width() / CELL));
    int wanted = largest <= cellsThatFit ? largest : cellsThatFit - 2;
    cells = hasArray ? Math.max(1, wanted) : 0;
    // The top task is the one that runs, so it gets its lines before the others do.
    int below = levels(cards.length) - 1;
    double room = tree.height() - below * SHORTEST_LEVEL + GAP / 2;
    topHeight = Math.max(cardHeight(room, topLines), cardHeight(room + below * TaskCard.LINE, 3));
    level = Math.min(TALLEST_LEVEL, (tree.height() - topHeight - 4) / Math.max(1, below));
    cardHeight = cardHeight(level, 3);
    place(0, tree.x(), tree.width() / leaves(0));
  }

  static int levels(int size) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(size);
  }

  int cardCount() {
    return cards.length;
  }

  /** None if the panel is too short for the array. */
  int cellCount() {
    return cells;
  }

  Box tree() {
    return tree;
  }

  /** A slot's card; for a slot that is folded away, its nearest ancestor's. */
  Box card(int slot) {
    return slot < cards.length ? cards[slot] : card((slot - 1) / 2);
  }

  /** A slot's cell; for a slot that is folded away, the place after the last cell. */
  Box cell(int slot) {
    return new Box(array.x() + Math.min(slot, cells) * CELL, array.y(), CELL - 4, CELL_HEIGHT);
  }

  Box afterCells() {
    return array.dropLeft(cells * CELL + 4).takeTop(CELL_HEIGHT);
  }

  private void place(int slot, double left, double leafWidth) {
    if (slot < cards.length) {
      double span = leaves(slot) * leafWidth;
      double bottom = tree.y() + 2 + topHeight + (levels(slot + 1) - 1) * level;
      double height = slot == 0 ? topHeight : cardHeight;
      // The last slot of a level has the fewest leaves, and sets the width for all of them.
      int last = Math.min(cards.length, (1 << levels(slot + 1)) - 1) - 1;
      double width =
          Math.min(slot == 0 ? WIDEST_TOP_CARD : WIDEST_CARD, leaves(last) * leafWidth - 6);
      cards[slot] = Box.around(left + span / 2, bottom - height / 2, width, height);
      place(2 * slot + 1, left, leafWidth);
      place(2 * slot + 2, left + leaves(2 * slot + 1) * leafWidth, leafWidth);
    }
  }

  /** The height of as many lines as fit in a level. */
  private static double cardHeight(double room, int mostLines) {
    return TaskCard.height(
        Math.clamp((int) ((room - GAP - TaskCard.height(0)) / TaskCard.LINE), 1, mostLines));
  }

  private int leaves(int slot) {
    return slot >= cards.length ? 0 : Math.max(1, leaves(2 * slot + 1) + leaves(2 * slot + 2));
  }
}
