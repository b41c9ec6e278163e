package dev.fiberscope.ui.board;

import dev.fiberscope.story.Panel;
import dev.fiberscope.ui.draw.Box;
import dev.fiberscope.ui.panel.PanelView.Size;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Panels side by side or one above another, nested. */
sealed interface Tiling {
  /** The space between two panels, in the pen's units. */
  double GAP = 8;

  /** No dragging makes a panel smaller than this. */
  double SMALLEST = 110;

  /** The room that it would like. */
  Size size();

  Panel first();

  /**
   * A gap that can be dragged.
   *
   * @param key what its shift is kept under
   * @param across whether it is dragged left and right
   * @param length what a shift is a share of
   */
  record Gutter(String key, Box box, boolean across, double length) {}

  record Tile(Panel first, Size size) implements Tiling {}

  record Split(boolean across, List<Tiling> parts, Size size) implements Tiling {
    static Tiling of(boolean across, List<Tiling> parts) {
      double width = 0;
      double height = 0;
      for (Tiling part : parts) {
        width = across ? width + part.size().width() : Math.max(width, part.size().width());
        height = across ? Math.max(height, part.size().height()) : height + part.size().height();
      }
      return parts.size() == 1
          ? parts.getFirst()
          : new Split(across, parts, new Size(width, height));
    }

    @Override
    public Panel first() {
      return parts.getFirst().first();
    }
  }

  /** Shares out an area in proportion to what each part would like, then shifts the gutters. */
  default void place(
      Box area, Map<String, Double> shifts, BiConsumer<Tile, Box> tiles, Consumer<Gutter> gutters) {
    switch (this) {
      case Tile tile -> tiles.accept(tile, area);
      case Split(boolean across, List<Tiling> parts, Size whole) -> {
        double length = (across ? area.width() : area.height()) + GAP;
        double share = 0;
        double start = 0;
        for (int index = 0; index < parts.size(); index++) {
          Size wish = parts.get(index).size();
          share += across ? wish.width() / whole.width() : wish.height() / whole.height();
          double end = length;
          int later = parts.size() - 1 - index;
          if (later > 0) {
            String key = (across ? "left-of-" : "above-") + parts.get(index + 1).first().id();
            double least = Math.min(SMALLEST, length / parts.size());
            double wanted = (share + shifts.getOrDefault(key, 0.0)) * length;
            end = Math.min(Math.max(wanted, start + least), length - later * least);
            gutters.accept(new Gutter(key, stretch(area, across, end - GAP, end), across, length));
          }
          parts.get(index).place(stretch(area, across, start, end - GAP), shifts, tiles, gutters);
          start = end;
        }
      }
    }
  }

  private static Box stretch(Box area, boolean across, double from, double to) {
    return across ? area.takeLeft(to).dropLeft(from) : area.takeTop(to).dropTop(from);
  }
}
