package dev.fiberscope.ui.panel.heap;

import dev.fiberscope.story.Words;
import dev.fiberscope.trace.SchedulerEvent.HostTimeoutCleared;
import dev.fiberscope.trace.SchedulerEvent.HostTimeoutSet;
import dev.fiberscope.trace.SchedulerEvent.Queue;
import dev.fiberscope.trace.state.SchedulerState.Slice;
import dev.fiberscope.ui.draw.Box;
import dev.fiberscope.ui.draw.Ink;
import dev.fiberscope.ui.draw.Pen;
import dev.fiberscope.ui.draw.Stroke;
import dev.fiberscope.ui.draw.Type;
import dev.fiberscope.ui.panel.ShownStep;

/** The line under a heap: the slice's budget under taskQueue, the host timeout under timerQueue. */
final class HeapFooter {
  /** The meter is this many budgets long, to leave room for an overrun. */
  private static final double METER_BUDGETS = 1.5;

  private HeapFooter() {}

  static void draw(Pen pen, Box line, Queue queue, ShownStep shown) {
    if (queue == Queue.TASK_QUEUE) {
      drawSlice(pen, line, shown);
    } else {
      drawHostTimeout(pen, line, shown);
    }
  }

  private static void drawSlice(Pen pen, Box line, ShownStep shown) {
    Words words = shown.words("board");
    Slice slice = shown.after().scheduler().slice();
    if (!slice.running()) {
      pen.text(words.get("slice.none"), line, Type.SMALL, Ink.MUTED);
      return;
    }
    double used = Math.max(0, shown.time() - slice.start());
    Ink ink = used > slice.budget() ? Ink.DANGER : Ink.TEXT;
    String text =
        words.get("slice.used", slice.number(), Math.round(used * 10) / 10.0, slice.budget());
    double taken = pen.text(text, line, Type.SMALL_BOLD, ink);
    Box meter = line.dropLeft(Math.max(150, taken + 10)).inset(0, 5);
    if (meter.width() > 30) {
      double budgetWidth = meter.width() / METER_BUDGETS;
      double usedWidth = Math.min(meter.width(), budgetWidth * used / slice.budget());
      pen.fill(meter.takeLeft(budgetWidth), 0, Ink.BORDER);
      pen.fill(meter.takeLeft(usedWidth), 0, used > slice.budget() ? Ink.DANGER : Ink.SCHEDULER);
      pen.fill(meter.takeLeft(Math.min(usedWidth, budgetWidth)), 0, Ink.SCHEDULER);
      pen.line(
          meter.x() + budgetWidth,
          line.y() + 1,
          meter.x() + budgetWidth,
          line.bottom() - 1,
          Ink.TEXT,
          Stroke.PLAIN);
    }
  }

  private static void drawHostTimeout(Pen pen, Box line, ShownStep shown) {
    Words words = shown.words("board");
    Double due = shown.after().scheduler().hostTimeouts().min().getOrNull();
    boolean changes =
        shown.event() instanceof HostTimeoutSet || shown.event() instanceof HostTimeoutCleared;
    String text = due == null ? words.get("timeout.none") : words.get("timeout.due", due);
    Ink resting = due == null ? Ink.MUTED : Ink.TEXT;
    pen.text(text, line, due == null ? Type.SMALL : Type.SMALL_BOLD, changes ? Ink.FOCUS : resting);
  }
}
