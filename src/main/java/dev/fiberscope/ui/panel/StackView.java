package dev.fiberscope.ui.panel;

import dev.fiberscope.story.Words;
import dev.fiberscope.trace.Callee;
import dev.fiberscope.trace.LoopEvent.JobStarted;
import dev.fiberscope.trace.SchedulerEvent.TaskStarted;
import dev.fiberscope.trace.SchedulerEvent.TaskYielded;
import dev.fiberscope.trace.state.StackState;
import dev.fiberscope.trace.state.StackState.Frame;
import dev.fiberscope.ui.draw.Align;
import dev.fiberscope.ui.draw.Box;
import dev.fiberscope.ui.draw.Ink;
import dev.fiberscope.ui.draw.Motion;
import dev.fiberscope.ui.draw.Pen;
import dev.fiberscope.ui.draw.Stroke;
import dev.fiberscope.ui.draw.Target;
import dev.fiberscope.ui.draw.Type;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The call stack, growing upwards. */
final class StackView implements PanelView {
  private static final double TALLEST_ROW = 30;
  private static final double SHORTEST_ROW = 22;
  private static final double GAP = 3;
  private static final double DROP = 14;

  /** A frame's place. A null frame stands for the {@code folded} ones that do not fit. */
  private record Slot(@Nullable Frame frame, int folded, Box box) {}

  @Override
  public boolean isUsed(PreparedRun prepared) {
    return true;
  }

  @Override
  public Size preferredSize(PreparedRun prepared) {
    return new Size(
        prepared.index().hasRenamedTask() ? 360 : 300,
        Math.clamp(prepared.index().deepestStack() / 3 * 3 + 3, 6, 12) * 25);
  }

  @Override
  public String hint(ShownStep shown) {
    return shown.words("board").get("stack.hint");
  }

  @Override
  public void draw(Pen pen, Box area, ShownStep shown) {
    double row = Math.clamp(area.height() / 12, SHORTEST_ROW, TALLEST_ROW);
    Map<Integer, Slot> before = arrange(shown.before().stack(), area, row);
    Map<Integer, Slot> after = arrange(shown.after().stack(), area, row);
    boolean replaces =
        !after.keySet().containsAll(before.keySet())
            && !before.keySet().containsAll(after.keySet());
    double leaving = Motion.between(0, replaces ? 0.5 : 1, shown.progress());
    double arriving = Motion.between(replaces ? 0.5 : 0, 1, shown.progress());
    before.forEach(
        (key, slot) -> {
          if (!after.containsKey(key)) {
            drawSlot(pen.faded(1 - leaving), slot, raised(slot.box, leaving, area), shown);
          }
        });
    Box top = area.takeBottom(0).moved(0, GAP);
    for (var entry : after.entrySet()) {
      Slot slot = entry.getValue();
      Slot old = before.get(entry.getKey());
      top =
          old == null
              ? raised(slot.box, 1 - arriving, area)
              : old.box.towards(slot.box, shown.progress());
      drawSlot(pen.faded(old == null ? arriving : 1), slot, top, shown);
      if (slot.frame != null) {
        pen.spot(top, new Target.Frame(slot.frame.enteredAt()));
      }
    }
    Box next = new Box(area.x(), Math.max(area.y(), top.y() - row), area.width(), row - GAP);
    if (!after.isEmpty()) {
      boolean sameTop = before.keySet().equals(after.keySet());
      pen.faded(sameTop ? 1 : shown.progress()).highlight(top);
    } else if (!(shown.event() instanceof JobStarted)) {
      pen.faded(
              Motion.between(
                  before.isEmpty() ? -1 : 0.8, before.isEmpty() ? 0 : 1, shown.progress()))
          .text(shown.words("board").get("stack.empty"), next, Type.BODY, Ink.MUTED, Align.CENTER);
    }
    drawHandover(pen, top, next, shown);
  }

  /** The place above the top frame, where a callback is about to land or has just left. */
  private static void drawHandover(Pen pen, Box top, Box next, ShownStep shown) {
    boolean arrives = shown.event() instanceof TaskStarted || shown.event() instanceof JobStarted;
    if (arrives || shown.event() instanceof TaskYielded) {
      pen.spot(next, arrives ? new Target.Arrival() : new Target.Departure());
      Pen ghost = pen.faded(arrives ? Motion.between(Flight.LANDS_AT, 1, shown.progress()) : 1);
      Flight.of(shown)
          .filter(_ -> next.bottom() <= top.y())
          .ifPresent(
              flight -> {
                ghost.ghost(next, flight.ink());
                ghost.text(flight.label(), next.inset(10, 0), Type.CODE, flight.ink());
              });
    } else if (Flight.startsOnStack(shown)) {
      pen.spot(top, new Target.Departure());
    }
  }

  /** The slots from the bottom up, by the step that pushed each frame. */
  private static Map<Integer, Slot> arrange(StackState stack, Box area, double row) {
    int rows = Math.max(1, (int) ((area.height() + GAP) / row));
    List<Frame> newest = stack.frames().take(rows).toJavaList();
    int depth = stack.frames().size();
    boolean folds = depth > rows || newest.stream().mapToInt(StackView::rowsOf).sum() > rows;
    int free = folds && rows > 1 ? rows - 1 : rows;
    int visible = 0;
    while (visible < newest.size() && (free -= rowsOf(newest.get(visible))) >= 0) {
      visible++;
    }
    Map<Integer, Slot> slots = new LinkedHashMap<>();
    Box rest = area;
    if (folds && rows > 1) {
      slots.put(-1, new Slot(null, depth - visible, rest.takeBottom(row - GAP)));
      rest = rest.dropBottom(row);
    }
    for (Frame frame : newest.subList(0, visible).reversed()) {
      slots.put(frame.enteredAt(), new Slot(frame, 0, rest.takeBottom(rowsOf(frame) * row - GAP)));
      rest = rest.dropBottom(rowsOf(frame) * row);
    }
    return slots;
  }

  private static int rowsOf(Frame frame) {
    return frame.callee().isRenamed() ? 2 : 1;
  }

  private static Box raised(Box box, double amount, Box area) {
    return box.moved(0, -amount * Math.min(DROP, box.y() - area.y()));
  }

  private static void drawSlot(Pen pen, Slot slot, Box box, ShownStep shown) {
    Words words = shown.words("board");
    Frame frame = slot.frame;
    if (frame == null) {
      pen.ghost(box, Ink.LINE);
      pen.text(words.get("stack.folded", slot.folded), box, Type.SMALL, Ink.MUTED, Align.CENTER);
      return;
    }
    Callee callee = frame.callee();
    Ink ink = Ink.of(callee.origin());
    pen.chip(box, ink);
    if (new Target.Frame(frame.enteredAt()).equals(shown.viewState().selected())) {
      pen.outline(box, Pen.RADIUS, Ink.TEXT, Stroke.PLAIN);
    }
    Box line = box.inset(10, 0);
    if (callee.isRenamed()) {
      Box second = line.takeBottom(box.height() / 2).moved(0, -2);
      pen.text(
          Type.CODE.choose(line.width(), "= " + callee.knownAs(), callee.knownAs()),
          second,
          Type.CODE,
          ink);
      line = line.takeTop(box.height() / 2).moved(0, 2);
    }
    String name = callee.name().isEmpty() ? words.get("anonymous") : callee.name();
    double taken = pen.text(name, line, Type.CODE, Ink.TEXT);
    String note =
        frame.line() != null
            ? words.get("line", frame.line().line())
            : words.get("origin." + callee.origin().name());
    if (Type.SMALL.fits(note, line.width() - taken - 10)) {
      pen.text(note, line, Type.SMALL, ink, Align.RIGHT);
    }
  }
}
