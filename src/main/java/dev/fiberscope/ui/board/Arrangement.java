package dev.fiberscope.ui.board;

import dev.fiberscope.story.Panel;
import dev.fiberscope.ui.board.Tiling.Gutter;
import dev.fiberscope.ui.board.Tiling.Tile;
import dev.fiberscope.ui.draw.Box;
import dev.fiberscope.ui.panel.PanelView.Size;
import dev.fiberscope.ui.panel.PanelViews;
import dev.fiberscope.ui.panel.PreparedRun;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where everything on the board goes: the panels, then the sentence, then the timeline. */
final class Arrangement {
  private static final int ALWAYS_SHOWN = 3;
  private static final double LEAST_FIT = 0.8;

  /** Beyond this many, a panel that nobody has asked for must not cramp the others. */
  private static final int ESSENTIAL_PANELS = 7;

  private static final double UNASKED_FIT = 0.9;
  private static final double WORTH_MOVING = 0.7;
  private static final double LARGEST_MAGNIFICATION = 1.5;
  private static final String TIMELINE_GUTTER = "above-timeline";

  /** A panel's box, and by how much its content is enlarged to use the room. */
  record Placed(Box box, double magnification) {}

  private final Map<Panel, Placed> places = new EnumMap<>(Panel.class);
  private final List<Gutter> gutters = new ArrayList<>();
  private final Box sentence;
  private @Nullable Tiling tiling;
  private double tightestFit = Double.POSITIVE_INFINITY;

  /**
   * If it is {@code silent} there is no sentence, and the bar holds only the clock.
   *
   * @param earlier one whose panels stay where they are, if they are the same and still fit there
   */
  Arrangement(
      Box board,
      PreparedRun prepared,
      Set<Panel> panels,
      Map<String, Double> shifts,
      boolean silent,
      @Nullable Arrangement earlier) {
    Box rest = board.inset(Tiling.GAP, Tiling.GAP);
    List<Tile> tiles =
        panels.stream()
            .filter(panel -> panel != Panel.TIMELINE)
            .sorted()
            .map(panel -> tile(panel, prepared))
            .toList();
    boolean timeline = panels.contains(Panel.TIMELINE);
    if (timeline && !tiles.isEmpty()) {
      Tile tile = tile(Panel.TIMELINE, prepared);
      double wanted =
          tile.size().height() - shifts.getOrDefault(TIMELINE_GUTTER, 0.0) * rest.height();
      Box box =
          rest.takeBottom(
              Math.min(
                  Math.max(wanted, Math.min(Tiling.SMALLEST, tile.size().height())),
                  rest.height() / 2));
      place(tile, box);
      rest = rest.dropBottom(box.height());
      gutters.add(new Gutter(TIMELINE_GUTTER, rest.takeBottom(Tiling.GAP), false, board.height()));
      rest = rest.dropBottom(Tiling.GAP);
    }
    sentence =
        rest.takeBottom(silent ? SentenceBar.CLOCK_ONLY : SentenceBar.heightFor(rest.width()));
    rest = rest.dropBottom(sentence.height() + Tiling.GAP);
    if (!tiles.isEmpty()) {
      Tiling kept =
          earlier != null && earlier.places.keySet().equals(panels) ? earlier.tiling : null;
      tiling =
          kept != null && stillFits(kept, rest, prepared) ? kept : TilingSearch.best(tiles, rest);
      tiling.place(
          rest, shifts, (old, box) -> place(tile(old.first(), prepared), box), gutters::add);
    } else if (timeline) {
      place(tile(Panel.TIMELINE, prepared), rest);
    }
  }

  /** The panels that the run uses, as far as they fit. */
  static Set<Panel> fitting(Box board, PreparedRun prepared) {
    List<Panel> wanted = byImportance(prepared);
    wanted.removeIf(panel -> !PanelViews.of(panel).isUsed(prepared));
    if (wanted.contains(Panel.TASK_QUEUE)) {
      // Beside the Scheduler, the room is better spent on larger text.
      wanted.remove(Panel.VARIABLES);
    }
    return fitting(board, prepared, wanted, ESSENTIAL_PANELS);
  }

  /** These panels and the Why panel, for which the least important make room. */
  static Set<Panel> explaining(Box board, PreparedRun prepared, Set<Panel> panels) {
    List<Panel> wanted = byImportance(prepared);
    wanted.retainAll(panels);
    wanted.addFirst(Panel.WHY);
    return fitting(board, prepared, wanted);
  }

  private static List<Panel> byImportance(PreparedRun prepared) {
    List<Panel> first = new ArrayList<>(List.of(Panel.TIMELINE));
    if (prepared.versus().isPresent()) {
      first.addAll(List.of(Panel.COMPARE, Panel.PAGE));
    }
    if (!PanelViews.of(Panel.TASK_QUEUE).isUsed(prepared)) {
      // Without the Scheduler, the event loop is the story.
      first.addAll(List.of(Panel.PROGRAM, Panel.LOOP));
    }
    return Stream.concat(first.stream(), Stream.of(Panel.values()).sorted(Panel.BY_IMPORTANCE))
        .distinct()
        .collect(Collectors.toCollection(ArrayList::new));
  }

  /** As many of these panels as fit, taken in order. */
  static Set<Panel> fitting(Box board, PreparedRun prepared, List<Panel> wanted) {
    return fitting(board, prepared, wanted, wanted.size());
  }

  private static Set<Panel> fitting(
      Box board, PreparedRun prepared, List<Panel> wanted, int essential) {
    Set<Panel> chosen = EnumSet.noneOf(Panel.class);
    double room = board.width() * board.height();
    for (Panel panel : wanted) {
      Size size = tile(panel, prepared).size();
      double needed = (panel == Panel.TIMELINE ? board.width() : size.width()) * size.height();
      double least = wanted.indexOf(panel) < essential ? LEAST_FIT : UNASKED_FIT;
      chosen.add(panel);
      if (chosen.size()
              > ALWAYS_SHOWN
                  + (chosen.contains(Panel.COMPARE) && !chosen.contains(Panel.WHY) ? 1 : 0)
          && (needed > room
              || new Arrangement(board, prepared, chosen, Map.of(), false, null).tightestFit
                  < least)) {
        chosen.remove(panel);
      } else {
        room -= needed;
      }
    }
    return chosen;
  }

  Map<Panel, Placed> places() {
    return places;
  }

  List<Gutter> gutters() {
    return gutters;
  }

  Box sentence() {
    return sentence;
  }

  private static boolean stillFits(Tiling tiling, Box area, PreparedRun prepared) {
    List<Double> fits = new ArrayList<>();
    tiling.place(
        area,
        Map.of(),
        (old, box) -> fits.add(TilingSearch.fit(tile(old.first(), prepared), box)),
        _ -> {});
    return Collections.min(fits) >= WORTH_MOVING;
  }

  private void place(Tile tile, Box box) {
    double fit = TilingSearch.fit(tile, box);
    tightestFit = Math.min(tightestFit, fit);
    places.put(
        tile.first(),
        new Placed(box, Math.clamp(Math.floor(fit * 10) / 10, 1, LARGEST_MAGNIFICATION)));
  }

  private static Tile tile(Panel panel, PreparedRun prepared) {
    return new Tile(panel, PanelChrome.around(panel, PanelViews.of(panel).preferredSize(prepared)));
  }
}
