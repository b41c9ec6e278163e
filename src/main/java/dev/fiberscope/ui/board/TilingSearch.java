package dev.fiberscope.ui.board;

import static dev.fiberscope.ui.board.Tiling.GAP;

import dev.fiberscope.ui.board.Tiling.Split;
import dev.fiberscope.ui.board.Tiling.Tile;
import dev.fiberscope.ui.draw.Box;
import dev.fiberscope.ui.panel.PanelView.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Finds the tiling in which panels come nearest to the sizes that they would like. Panels keep
 * their order, in columns of rows, so any set of them suits any shape of screen.
 */
final class TilingSearch {
  /** With more panels than this, tilings of a very different shape are not judged in full. */
  private static final int FEW = 6;

  /** Being too small counts this many times more than being roomy. */
  private static final double CRAMP_WEIGHT = 5;

  /** Each edit and each step of a resize asks again, and nearly always the same. */
  private static final Map<Question, Tiling> KNOWN = new ConcurrentHashMap<>();

  private static final int MOST_KNOWN = 500;
  private static final double GRID = 16;

  private record Question(List<Tile> tiles, Box area) {}

  private final Box area;

  /** Every column that there can be, by the index of its first tile and then of its last. */
  private final List<List<List<Tiling>>> columns = new ArrayList<>();

  private final List<Tiling> chosen = new ArrayList<>();
  private List<Tiling> best = List.of();
  private double bestScore = Double.NEGATIVE_INFINITY;

  private TilingSearch(List<Tile> tiles, Box area) {
    this.area = area;
    for (int first = 0; first < tiles.size(); first++) {
      List<List<Tiling>> byLength = new ArrayList<>();
      for (int end = first + 1; end <= tiles.size(); end++) {
        List<Tiling> ways = new ArrayList<>();
        stack(new ArrayList<>(), tiles.subList(first, end), ways);
        byLength.add(ways);
      }
      columns.add(byLength);
    }
  }

  static Tiling best(List<Tile> tiles, Box area) {
    if (KNOWN.size() > MOST_KNOWN) {
      KNOWN.clear();
    }
    var rough =
        new Box(
            0, 0, GRID * Math.ceil(area.width() / GRID), GRID * Math.ceil(area.height() / GRID));
    return KNOWN.computeIfAbsent(new Question(tiles, rough), _ -> search(tiles, rough));
  }

  /** How many times its preferred size a box is, in the direction where it is tighter. */
  static double fit(Tile tile, Box box) {
    return fit(tile.size(), box.width(), box.height());
  }

  private static double fit(Size size, double width, double height) {
    return Math.min(width / size.width(), height / size.height());
  }

  private static Tiling search(List<Tile> tiles, Box area) {
    var search = new TilingSearch(tiles, area);
    search.addColumns(0, 0, 0);
    return Split.of(true, search.best);
  }

  /** Collects each column that has these rows, and the tiles in rows under them. */
  private static void stack(List<Tiling> rows, List<Tile> tiles, List<Tiling> ways) {
    // One row of several tiles is the same as a column for each.
    if (tiles.isEmpty() && (rows.size() > 1 || rows.getFirst() instanceof Tile)) {
      ways.add(Split.of(false, List.copyOf(rows)));
    }
    for (int length = 1; length <= tiles.size(); length++) {
      rows.add(Split.of(true, List.copyOf(tiles.subList(0, length))));
      stack(rows, tiles.subList(length, tiles.size()), ways);
      rows.removeLast();
    }
  }

  /** Tries every way to go on from the chosen columns, which would like this much room. */
  private void addColumns(int next, double width, double height) {
    if (next == columns.size()) {
      double score = judge(width, height);
      if (score > bestScore) {
        bestScore = score;
        best = List.copyOf(chosen);
      }
      return;
    }
    int after = next;
    for (List<Tiling> ways : columns.get(next)) {
      after++;
      for (Tiling column : ways) {
        chosen.add(column);
        addColumns(after, width + column.size().width(), Math.max(height, column.size().height()));
        chosen.removeLast();
      }
    }
  }

  private double judge(double width, double height) {
    // A tiling far wider or taller than the area cannot win, and most are.
    double stretch = Math.abs(Math.log(width / area.width() / (height / area.height())));
    if (columns.size() > FEW && stretch > 0.7) {
      return -1e6 * stretch;
    }
    double score = 0;
    for (Tiling column : chosen) {
      double share = column.size().width() / width;
      score += score(column, share * (area.width() + GAP), area.height() + GAP);
    }
    return score;
  }

  /** How well a tiling does in some room, which includes the gap to its neighbours. */
  private static double score(Tiling tiling, double width, double height) {
    if (!(tiling instanceof Split(boolean across, List<Tiling> parts, Size whole))) {
      double fit = Math.log(Math.max(0.01, fit(tiling.size(), width - GAP, height - GAP)));
      return fit < 0 ? CRAMP_WEIGHT * fit * (1 - fit) : fit / (1 + fit);
    }
    double score = 0;
    for (Tiling part : parts) {
      score +=
          across
              ? score(part, width * part.size().width() / whole.width(), height)
              : score(part, width, height * part.size().height() / whole.height());
    }
    return score;
  }
}
