package dev.fiberscope.ui.board;

import dev.fiberscope.ui.board.Tiling.Split;
import dev.fiberscope.ui.board.Tiling.Tile;
import dev.fiberscope.ui.draw.Box;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Finds the tiling in which panels come nearest to the sizes that they would like. Panels keep
 * their order, in columns of rows, so any set of them suits any shape of screen.
 */
final class TilingSearch {
  /** Between two neighbours a column ends, or a row ends, or neither. */
  private static final int DEPTHS = 3;

  /** Being too small counts this many times more than being roomy. */
  private static final double CRAMP_WEIGHT = 5;

  /** Each edit and each step of a resize asks again, and nearly always the same. */
  private static final Map<Question, Tiling> KNOWN = new ConcurrentHashMap<>();

  private static final int MOST_KNOWN = 500;
  private static final double GRID = 16;

  private record Question(List<Tile> tiles, Box area) {}

  private final List<Tile> tiles;
  private final int[] breaks;
  private double score;

  private TilingSearch(List<Tile> tiles) {
    this.tiles = tiles;
    this.breaks = new int[tiles.size()];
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

  private static Tiling search(List<Tile> tiles, Box area) {
    var search = new TilingSearch(tiles);
    Tiling best = tiles.getFirst();
    double bestScore = Double.NEGATIVE_INFINITY;
    do {
      Tiling tiling = search.build(0, tiles.size(), 0);
      double score = search.judge(tiling, area);
      if (score > bestScore) {
        best = tiling;
        bestScore = score;
      }
    } while (search.advance());
    return best;
  }

  /** How many times its preferred size a box is, in the direction where it is tighter. */
  static double fit(Tile tile, Box box) {
    return Math.min(box.width() / tile.size().width(), box.height() / tile.size().height());
  }

  private double judge(Tiling tiling, Box area) {
    // A tiling far wider or taller than the area cannot win, and most are.
    double stretch =
        tiling.size().width() / area.width() / (tiling.size().height() / area.height());
    if (tiles.size() > 6 && Math.abs(Math.log(stretch)) > 0.7) {
      return -1e6 * Math.abs(Math.log(stretch));
    }
    score = 0;
    tiling.place(
        area,
        Map.of(),
        (tile, box) -> {
          double fit = Math.log(Math.max(0.01, fit(tile, box)));
          score += fit < 0 ? CRAMP_WEIGHT * fit * (1 - fit) : fit / (1 + fit);
        },
        _ -> {});
    return score;
  }

  private Tiling build(int from, int to, int depth) {
    if (to - from == 1) {
      return tiles.get(from);
    }
    List<Tiling> parts = new ArrayList<>();
    int start = from;
    for (int index = from + 1; index <= to; index++) {
      if (index == to || breaks[index] == depth) {
        parts.add(build(start, index, depth + 1));
        start = index;
      }
    }
    return Split.of(depth != 1, parts);
  }

  /** Counts through every choice of breaks. */
  private boolean advance() {
    for (int index = 1; index < breaks.length; index++) {
      breaks[index] = (breaks[index] + 1) % DEPTHS;
      if (breaks[index] != 0) {
        return true;
      }
    }
    return false;
  }
}
