package dev.fiberscope.ui.panel.heap;

import dev.fiberscope.story.Words;
import dev.fiberscope.trace.Event;
import dev.fiberscope.trace.SchedulerEvent.Queue;
import dev.fiberscope.trace.SchedulerEvent.Sifted;
import dev.fiberscope.trace.SchedulerEvent.TaskCancelled;
import dev.fiberscope.trace.SchedulerEvent.TaskFinished;
import dev.fiberscope.trace.SchedulerEvent.TaskPromoted;
import dev.fiberscope.trace.SchedulerEvent.TaskScheduled;
import dev.fiberscope.trace.SchedulerEvent.TaskStarted;
import dev.fiberscope.trace.SchedulerEvent.TaskYielded;
import dev.fiberscope.trace.TaskInfo;
import dev.fiberscope.trace.state.Snapshot;
import dev.fiberscope.ui.draw.Align;
import dev.fiberscope.ui.draw.Box;
import dev.fiberscope.ui.draw.Ink;
import dev.fiberscope.ui.draw.Motion;
import dev.fiberscope.ui.draw.Pen;
import dev.fiberscope.ui.draw.Stroke;
import dev.fiberscope.ui.draw.Target;
import dev.fiberscope.ui.draw.Type;
import dev.fiberscope.ui.panel.Flight;
import dev.fiberscope.ui.panel.PanelView;
import dev.fiberscope.ui.panel.PreparedRun;
import dev.fiberscope.ui.panel.ShownStep;
import java.util.List;

/** A heap as a tree over its array. Tasks move from their slots before to their slots after. */
public final class HeapView implements PanelView {
  private static final double FOOTER = 24;

  /** How far two swapping tasks swing apart, so that neither hides the other. */
  private static final double SWING = 12;

  private final Queue queue;

  public HeapView(Queue queue) {
    this.queue = queue;
  }

  @Override
  public boolean isUsed(PreparedRun prepared) {
    return prepared.index().largest(queue) > 0;
  }

  @Override
  public Size preferredSize(PreparedRun prepared) {
    int visible = Math.clamp(prepared.index().largest(queue), 1, 15);
    int leaves = (visible + 1) / 2;
    double width =
        Math.clamp(
            leaves * 140.0,
            queue == Queue.TIMER_QUEUE ? 240 : topLines(prepared) > 3 ? 380 : 330,
            620);
    return new Size(
        width,
        TaskCard.height(topLines(prepared))
            + 16
            + Math.min((HeapLayout.levels(visible) - 1) * 74, 180)
            + HeapLayout.ARRAY_HEIGHT
            + FOOTER);
  }

  @Override
  public String hint(ShownStep shown) {
    return shown.words("board").get("hint." + queue.label());
  }

  @Override
  public void draw(Pen pen, Box area, ShownStep shown) {
    List<TaskInfo> before = shown.before().scheduler().heaps().of(queue);
    List<TaskInfo> after = shown.after().scheduler().heaps().of(queue);

    var layout =
        new HeapLayout(
            area.dropBottom(FOOTER),
            shown.prepared().index().largest(queue),
            topLines(shown.prepared()));
    drawSkeleton(pen, layout, before.size(), after.size(), shown);

    int watched = Math.max(layout.cardCount(), layout.cellCount());
    List<TaskInfo> was = before.stream().limit(watched).toList();
    List<TaskInfo> is = after.stream().limit(watched).toList();
    for (int slot = 0; slot < was.size(); slot++) {
      if (!is.contains(was.get(slot))) {
        boolean flies = shown.event() instanceof TaskPromoted(int id) && id == was.get(slot).id();
        double opacity = 1 - Motion.between(0, flies ? 0.1 : 0.5, shown.progress());
        drawTask(
            pen.faded(opacity), layout, card(was.get(slot), shown.before(), shown), slot, slot);
      }
    }
    for (int slot = is.size() - 1; slot >= 0; slot--) {
      int from = was.indexOf(is.get(slot));
      double opacity = from >= 0 ? 1 : Motion.between(Flight.LANDS_AT, 1, shown.progress());
      boolean inTheAir =
          shown.event() instanceof TaskYielded && from >= 0 && shown.progress() < Flight.LANDS_AT;
      TaskCard card = card(is.get(slot), inTheAir ? shown.before() : shown.after(), shown);
      drawTask(pen.faded(opacity), layout, card, from >= 0 ? from : slot, slot);
    }
    markFlight(pen, layout, after.size(), shown.event());
    HeapFooter.draw(pen, area.takeBottom(FOOTER - 4), queue, shown);
  }

  /** A renamed callback takes a line for each of its names. */
  private int topLines(PreparedRun prepared) {
    return queue == Queue.TASK_QUEUE && prepared.index().hasRenamedTask() ? 4 : 3;
  }

  private TaskCard card(TaskInfo task, Snapshot state, ShownStep shown) {
    return new TaskCard(task, state.scheduler().progressOf(task.id()), queue, shown);
  }

  /** The branches, the empty cells and their indexes. */
  private static void drawSkeleton(
      Pen pen, HeapLayout layout, int sizeBefore, int size, ShownStep shown) {
    Words words = shown.words("board");
    for (int slot = 1; slot < layout.cardCount(); slot++) {
      double opacity = Motion.mix(slot < sizeBefore ? 1 : 0, slot < size ? 1 : 0, shown.progress());
      drawBranch(pen.faded(opacity), layout.card((slot - 1) / 2), layout.card(slot));
    }
    for (int slot = layout.cardCount(); slot < Math.min(size, 2 * layout.cardCount() + 1); slot++) {
      // A stub shows that the tree goes on below what fits.
      Box parent = layout.card(slot);
      drawBranch(pen, parent, parent.moved(slot % 2 == 0 ? 24 : -24, parent.height() + 7));
    }
    if (size == 0 && (sizeBefore == 0 || shown.progress() > 0.5)) {
      pen.text(words.get("heap.empty"), layout.card(0), Type.BODY, Ink.MUTED, Align.CENTER);
    }
    for (int slot = 0; slot < layout.cellCount(); slot++) {
      Box cell = layout.cell(slot);
      pen.outline(cell, Pen.RADIUS, Ink.BORDER, Stroke.THIN);
      pen.text(
          String.valueOf(slot),
          cell.takeBottom(16).moved(0, 18),
          Type.SMALL,
          Ink.MUTED,
          Align.CENTER);
    }
    if (layout.cellCount() > 0) {
      drawArrayNote(pen, layout, size, words);
    }
  }

  private static void drawArrayNote(Pen pen, HeapLayout layout, int size, Words words) {
    Box note = layout.afterCells();
    if (size > layout.cellCount()) {
      pen.text(words.get("heap.more", size - layout.cellCount()), note, Type.SMALL, Ink.TEXT);
    } else if (Type.SMALL.fits(words.get("heap.array"), note.width())) {
      pen.text(words.get("heap.array"), note, Type.SMALL, Ink.MUTED);
    }
  }

  private static void drawBranch(Pen pen, Box parent, Box child) {
    double x =
        Math.clamp(
            Motion.mix(parent.centerX(), child.centerX(), 0.7),
            parent.x() + 8,
            Math.max(parent.x() + 8, parent.right() - 8));
    pen.line(x, parent.bottom(), child.centerX(), child.y(), Ink.LINE, Stroke.THICK);
  }

  private void drawTask(Pen pen, HeapLayout layout, TaskCard card, int from, int to) {
    double progress = card.shown().progress();
    double swing = Integer.signum(from - to) * Motion.arc(progress);
    boolean subject = isSubject(card.task(), to, card.shown().event());
    if (Math.min(from, to) < layout.cardCount()) {
      Box box = layout.card(from).towards(layout.card(to), progress);
      box =
          box.moved(
              Math.clamp(
                  swing * SWING,
                  layout.tree().x() - box.x(),
                  Math.max(0, layout.tree().right() - box.right())),
              0);
      Pen cardPen = pen.faded(presence(layout.cardCount(), from, to, progress));
      card.drawCard(cardPen, box);
      cardPen.faded(subject ? 1 : 0).highlight(box);
      pen.spot(box, new Target.Step(card.shown().prepared().index().scheduledAt(card.task().id())));
    }
    if (Math.min(from, to) < layout.cellCount()) {
      Box box = layout.cell(from).towards(layout.cell(to), progress).moved(0, -swing * SWING);
      Pen cellPen = pen.faded(presence(layout.cellCount(), from, to, progress));
      card.drawCell(cellPen, box);
      cellPen.faded(subject ? 1 : 0).highlight(box);
    }
  }

  /** A task fades as it moves into or out of the slots that there is room to show. */
  private static double presence(int slotsShown, int from, int to, double progress) {
    return Motion.mix(from < slotsShown ? 1 : 0, to < slotsShown ? 1 : 0, progress);
  }

  private boolean isSubject(TaskInfo task, int slot, Event event) {
    return switch (event) {
      case Sifted(Queue sifted, _, int to) -> sifted == queue && to == slot;
      case TaskScheduled(TaskInfo scheduled, _) -> scheduled.id() == task.id();
      case TaskPromoted(int id) -> id == task.id();
      case TaskCancelled(int id) -> id == task.id();
      case TaskStarted(int id, _, _) -> id == task.id();
      case TaskYielded(int id, _) -> id == task.id();
      case TaskFinished(int id) -> id == task.id();
      default -> false;
    };
  }

  private void markFlight(Pen pen, HeapLayout layout, int size, Event event) {
    boolean ready = queue == Queue.TASK_QUEUE;
    switch (event) {
      case TaskScheduled(_, Queue into) when into == queue ->
          pen.spot(layout.card(size - 1), new Target.Arrival());
      case TaskPromoted _ when ready -> pen.spot(layout.card(size - 1), new Target.Arrival());
      case TaskPromoted _ -> pen.spot(layout.card(0), new Target.Departure());
      case TaskStarted _ when ready -> pen.spot(layout.card(0), new Target.Departure());
      case TaskYielded _ when ready -> pen.spot(layout.card(0), new Target.Arrival());
      default -> {}
    }
  }
}
