package dev.fiberscope.ui.panel.loop;

import dev.fiberscope.story.Words;
import dev.fiberscope.trace.Event;
import dev.fiberscope.trace.Job.Station;
import dev.fiberscope.trace.LoopEvent.FrameRequested;
import dev.fiberscope.trace.LoopEvent.JobAdded;
import dev.fiberscope.trace.LoopEvent.JobMoved;
import dev.fiberscope.trace.LoopEvent.JobStarted;
import dev.fiberscope.trace.SchedulerEvent.TaskScheduled;
import dev.fiberscope.trace.state.LoopState;
import dev.fiberscope.ui.draw.Align;
import dev.fiberscope.ui.draw.Box;
import dev.fiberscope.ui.draw.Ink;
import dev.fiberscope.ui.draw.Motion;
import dev.fiberscope.ui.draw.Pen;
import dev.fiberscope.ui.draw.Target;
import dev.fiberscope.ui.draw.Type;
import dev.fiberscope.ui.panel.Flight;
import dev.fiberscope.ui.panel.PanelView;
import dev.fiberscope.ui.panel.PreparedRun;
import dev.fiberscope.ui.panel.ShownStep;
import dev.fiberscope.ui.panel.loop.Shelf.Chip;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The host's queues, the job that is running, and where the loop has got to. */
public final class LoopView implements PanelView {
  private static final double ROW = 32;
  private static final double TIGHTEST_ROW = 23;
  private static final double NARROWEST_WITH_RING = 470;

  /** A station that this many jobs visit gets a second line, if there is room. */
  private static final int CROWD = 3;

  /** From the first to be served to the last. */
  private static final List<Station> ORDER =
      List.of(
          Station.NEXT_TICKS,
          Station.MICROTASKS,
          Station.INPUT,
          Station.FRAME_CALLBACKS,
          Station.TASKS,
          Station.IMMEDIATES,
          Station.CLOSING,
          Station.WAITING);

  @Override
  public boolean isUsed(PreparedRun prepared) {
    return prepared.index().has(JobAdded.class);
  }

  @Override
  public Size preferredSize(PreparedRun prepared) {
    boolean crowded =
        !prepared.index().has(TaskScheduled.class)
            && prepared.index().visits(Station.WAITING) >= CROWD;
    double rows = (stations(prepared).size() + (crowded ? 2 : 1)) * ROW;
    if (isNode(prepared)) {
      return new Size(520, Math.max(160, rows));
    }
    return new Size(prepared.index().has(TaskScheduled.class) ? 300 : 480, Math.max(130, rows));
  }

  @Override
  public String hint(ShownStep shown) {
    return shown.words("panels").get(isNode(shown.prepared()) ? "loop.node" : "loop.browser");
  }

  @Override
  public void draw(Pen pen, Box area, ShownStep shown) {
    List<@Nullable Station> rows = new ArrayList<>(stations(shown.prepared()));
    rows.addFirst(null);
    boolean node = isNode(shown.prepared());
    Box table = area;
    if (area.width() >= NARROWEST_WITH_RING && area.height() >= 120) {
      Ring.of(shown, node).drawRound(pen, area.takeLeft(Ring.WIDTH), shown.progress());
      table = area.dropLeft(Ring.WIDTH + 16);
    } else if (area.height() - Ring.HEIGHT >= (rows.size() + 1) * ROW
        && area.width() >= Ring.WIDTH) {
      Box above = area.takeTop(Ring.HEIGHT);
      Ring.of(shown, node)
          .drawRound(pen, above.inset((area.width() - Ring.WIDTH) / 2, 0), shown.progress());
      table = area.dropTop(Ring.HEIGHT + 6);
    } else if (area.height() - Ring.STRIP >= (node ? 2 * ROW : rows.size() * ROW)) {
      Ring.of(shown, node).drawStrip(pen, area, shown.progress());
      table = area.dropTop(Ring.STRIP + 2);
    }
    keepBusiest(rows, (int) (table.height() / TIGHTEST_ROW), shown.after().loop());
    Map<Integer, Chip> before = new LinkedHashMap<>();
    Map<Integer, Chip> after = new LinkedHashMap<>();
    for (Shelf shelf : drawLabels(pen, table, rows, shown)) {
      Shelf.Filled filled = shelf.fill(shown.after().loop(), shown.language());
      drawShelf(pen, shelf, filled, shown);
      filled.chips().forEach(chip -> after.put(chip.job().id(), chip));
      if (shown.progress() < 1) {
        shelf
            .fill(shown.before().loop(), shown.language())
            .chips()
            .forEach(chip -> before.put(chip.job().id(), chip));
      }
    }
    drawChips(pen, before, after, shown);
  }

  private static boolean isNode(PreparedRun prepared) {
    return prepared.index().began().node();
  }

  private static List<Station> stations(PreparedRun prepared) {
    return ORDER.stream()
        .filter(
            station ->
                prepared.index().visits(station) > 0
                    || (station == Station.FRAME_CALLBACKS
                        && prepared.index().has(FrameRequested.class)))
        .toList();
  }

  /** Where not every row fits, empty ones give way first. */
  private static void keepBusiest(List<@Nullable Station> rows, int fitting, LoopState loop) {
    for (int index = rows.size() - 1; index >= 0 && rows.size() > fitting; index--) {
      Station station = rows.get(index);
      if (station == null || loop.queues().at(station).isEmpty()) {
        rows.remove(index);
      }
    }
    rows.subList(Math.clamp(fitting, 0, rows.size()), rows.size()).clear();
  }

  private static List<Shelf> drawLabels(
      Pen pen, Box table, List<@Nullable Station> rows, ShownStep shown) {
    List<@Nullable Station> doubled = new ArrayList<>();
    for (Station station : rows.reversed()) {
      boolean room = (rows.size() + doubled.size() + 1) * (ROW - 4) <= table.height();
      if (room && station != null && shown.prepared().index().visits(station) >= CROWD) {
        doubled.add(station);
      }
    }
    int lines = rows.size() + doubled.size();
    double pitch = Math.min(ROW + 8, table.height() / Math.max(1, lines));
    Box rest = table.dropTop((table.height() - pitch * lines) / 2);
    double labels = 0;
    for (Station station : rows) {
      labels = Math.max(labels, Type.SMALL.width(Shelf.label(station, shown)) + 8);
    }
    labels = Math.min(labels, table.width() / 2);
    List<Shelf> shelves = new ArrayList<>();
    for (Station station : rows) {
      int own = doubled.contains(station) ? 2 : 1;
      Box row = rest.takeTop(pitch);
      var shelf =
          new Shelf(
              station,
              rest.takeTop(own * pitch)
                  .dropLeft(labels)
                  .inset(2, Math.max(1, own * (pitch - 27) / 2 - 2 * (own - 1))),
              own);
      rest = rest.dropTop(own * pitch);
      Ink ink = station == null ? Ink.TEXT : Ink.MUTED;
      pen.text(Shelf.label(station, shown), row.takeLeft(labels), Type.SMALL, ink);
      shelves.add(shelf);
    }
    return shelves;
  }

  private static void drawShelf(Pen pen, Shelf shelf, Shelf.Filled filled, ShownStep shown) {
    pen.faded(0.6).fill(shelf.box(), Pen.RADIUS, Ink.RAISED);
    Box inside = shelf.line(shelf.lines() - 1).inset(6, 0);
    if (filled.more() > 0) {
      pen.text("+" + filled.more(), inside, Type.SMALL, Ink.TEXT, Align.RIGHT);
      return;
    }
    LoopState.Display display = shown.after().loop().display();
    Words words = shown.words("panels");
    String note = "";
    if (shelf.station() == Station.FRAME_CALLBACKS && display.frameDue() != null) {
      note = words.get("loop.frame-due", display.frameDue());
    } else if (shelf.station() == null && filled.chips().isEmpty()) {
      note = words.get(display.updating() ? "loop.updating" : "loop.nothing");
    }
    double taken =
        filled.chips().stream()
            .map(Chip::box)
            .filter(inside::overlaps)
            .mapToDouble(box -> box.right() - inside.x() + 6)
            .max()
            .orElse(0);
    if (Type.SMALL.fits(note, inside.width() - taken)) {
      // A chip may be passing over it.
      Pen settled =
          pen.faded(
              shown.before().loop().equals(shown.after().loop())
                  ? 1
                  : Motion.between(0.7, 1, shown.progress()));
      settled.text(note, inside.dropLeft(taken), Type.SMALL, Ink.MUTED);
    }
  }

  private static void drawChips(
      Pen pen, Map<Integer, Chip> before, Map<Integer, Chip> after, ShownStep shown) {
    double progress = shown.progress();
    before.values().stream()
        .filter(chip -> !after.containsKey(chip.job().id()))
        .forEach(
            chip -> drawChip(pen.faded(1 - Motion.between(0, 0.5, progress)), chip, chip.box()));
    int subject = subjectOf(shown.event());
    for (Chip chip : after.values()) {
      Chip old = before.get(chip.job().id());
      Box box = old == null ? chip.box() : old.box().towards(chip.box(), progress);
      boolean flown = chip.job().id() == subject && shown.event() instanceof JobAdded;
      double appears = flown ? Flight.LANDS_AT : 0.5;
      Pen arriving = pen.faded(old == null ? Motion.between(appears, 1, progress) : 1);
      drawChip(arriving, chip, box);
      if (chip.job().id() == subject) {
        arriving.highlight(box);
        if (flown) {
          pen.spot(box, new Target.Arrival());
        } else if (old != null && shown.event() instanceof JobStarted) {
          pen.spot(old.box(), new Target.Departure());
        }
      }
    }
  }

  private static int subjectOf(Event event) {
    return switch (event) {
      case JobAdded added -> added.job().id();
      case JobMoved moved -> moved.job();
      case JobStarted started -> started.job().id();
      default -> -1;
    };
  }

  private static void drawChip(Pen pen, Chip chip, Box box) {
    Ink ink = Ink.of(chip.job().kind());
    pen.chip(box, ink);
    pen.text(
        chip.text(), box.inset(4, 0), Type.SMALL, chip.running() ? Ink.TEXT : ink, Align.CENTER);
  }
}
