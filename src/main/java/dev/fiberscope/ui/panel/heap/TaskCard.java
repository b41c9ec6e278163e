package dev.fiberscope.ui.panel.heap;

import dev.fiberscope.story.Words;
import dev.fiberscope.trace.Callee;
import dev.fiberscope.trace.Millis;
import dev.fiberscope.trace.Priority;
import dev.fiberscope.trace.SchedulerEvent.Queue;
import dev.fiberscope.trace.TaskInfo;
import dev.fiberscope.trace.state.SchedulerState.Progress;
import dev.fiberscope.trace.state.SchedulerState.Status;
import dev.fiberscope.ui.draw.Align;
import dev.fiberscope.ui.draw.Box;
import dev.fiberscope.ui.draw.Ink;
import dev.fiberscope.ui.draw.Pen;
import dev.fiberscope.ui.draw.Stroke;
import dev.fiberscope.ui.draw.Type;
import dev.fiberscope.ui.panel.Names;
import dev.fiberscope.ui.panel.ShownStep;

/** One task in a heap, with as much of its story as its box has room for. */
record TaskCard(TaskInfo task, Progress progress, Queue queue, ShownStep shown) {
  static final double LINE = 17.5;

  private static final double PADDING = 4;

  static double height(int lines) {
    return lines * LINE + 2 * PADDING;
  }

  void drawCard(Pen pen, Box box) {
    drawBody(pen, box);
    Box inner = box.inset(box.width() < 130 ? 5 : 9, PADDING);
    int lines = (int) Math.round(inner.height() / LINE);
    Box line = inner.takeTop(LINE);
    boolean priorityFits = Type.SMALL_BOLD.fits(Names.of(task), line.width());
    double taken =
        pen.text(
            priorityFits || lines == 1 ? Names.of(task) : "#" + task.id(),
            line,
            Type.SMALL_BOLD,
            ink());
    Box corner = line.dropLeft(taken + 6);
    boolean statusShown = drawStatus(pen, corner);

    Callee callee = progress.continuation() != null ? progress.continuation() : task.callback();
    String name = Names.of(callee, shown.language());
    int spare = lines - 2;
    boolean inCorner =
        spare <= 0 && statusText().isEmpty() && drawInCorner(pen, corner, name, spare < 0);
    if (!priorityFits && spare >= 0) {
      line = line.moved(0, LINE);
      pen.text(task.priority().label(), line, Type.SMALL_BOLD, ink());
      spare--;
    }
    if (spare > 0) {
      line = line.moved(0, LINE);
      pen.text(name, line, Type.CODE, isSpent() ? Ink.MUTED : Ink.TEXT);
    }
    if (spare > 1 && callee.isRenamed()) {
      line = line.moved(0, LINE);
      pen.text("= " + callee.knownAs(), line, Type.CODE, Ink.MUTED);
    }
    if (spare >= 0) {
      drawTimes(
          pen, line.moved(0, LINE), spare == 0 && !inCorner ? name : "", isSpent() && !statusShown);
    }
  }

  void drawCell(Pen pen, Box box) {
    drawBody(pen, box);
    pen.text(
        Type.SMALL_BOLD.choose(box.width(), "#" + task.id(), String.valueOf(task.id())),
        box,
        Type.SMALL_BOLD,
        ink(),
        Align.CENTER);
  }

  private void drawBody(Pen pen, Box box) {
    if (isSpent()) {
      pen.ghost(box, ink());
      return;
    }
    pen.chip(box, ink());
    if (progress.status() == Status.RUNNING) {
      pen.outline(box, Pen.RADIUS, ink(), Stroke.THICK);
    } else if (progress.status() == Status.YIELDED) {
      pen.outline(box.inset(2.5, 2.5), Pen.RADIUS - 2, ink(), Stroke.THIN);
    }
  }

  /** Writes what a low card has no line for, and returns whether there was room for the name. */
  private boolean drawInCorner(Pen pen, Box room, String name, boolean withKey) {
    String key = withKey ? sortKey(room.width() / 2) : "";
    if (Type.SMALL_BOLD.fits(key, room.width())) {
      pen.text(key, room, Type.SMALL_BOLD, Ink.TEXT, Align.RIGHT);
    }
    Box rest = room.dropRight(withKey ? Type.SMALL_BOLD.width(key) + 10 : 0);
    boolean fits = Type.CODE.fits(name, rest.width());
    if (fits) {
      pen.text(name, rest, Type.CODE, Ink.TEXT, Align.RIGHT);
    }
    return fits;
  }

  private String sortKey(double room) {
    double key = task.sortIndex(queue);
    return Type.SMALL_BOLD.choose(
        room, Millis.brief(key), neverExpires() ? "2³⁰" : String.valueOf(Math.round(key)));
  }

  private boolean neverExpires() {
    return queue == Queue.TASK_QUEUE && task.priority() == Priority.IDLE;
  }

  /** Returns whether there was room for it. */
  private boolean drawStatus(Pen pen, Box room) {
    String status = statusText();
    if (!Type.SMALL_BOLD.fits(status, room.width())) {
      return false;
    }
    pen.text(status, room, Type.SMALL_BOLD, statusInk(), Align.RIGHT);
    return true;
  }

  private void drawTimes(Pen pen, Box line, String nameIfRoom, boolean statusInstead) {
    if (statusInstead) {
      pen.text(statusText(), line, Type.SMALL_BOLD, statusInk());
      return;
    }
    Words words = shown.words("board");
    double left = task.sortIndex(queue) - shown.time();
    String key = sortKey(neverExpires() ? line.width() / 2 : line.width());
    Box rest = line.dropLeft(8 + pen.text(key, line, Type.SMALL_BOLD, Ink.TEXT));
    String kind = neverExpires() ? "never" : queue.label() + (left > 0 ? ".left" : ".past");
    Double amount = Math.abs(left) < 10 ? Math.round(left * 10) / 10.0 : (double) Math.round(left);
    double besideName = rest.width() - Type.CODE.width(nameIfRoom) - 10;
    String full = words.get("task." + kind, amount);
    String brief = words.get("task." + kind + ".short", amount);
    String wording =
        Type.SMALL.fits(full, besideName)
            ? full
            : Type.SMALL.choose(
                rest.width(),
                brief,
                left < 1000 ? "" : words.get("task.seconds", Math.round(left / 1000)),
                "");
    rest =
        rest.dropLeft(10 + pen.text(wording, rest, Type.SMALL, left > 0 ? Ink.MUTED : Ink.DANGER));
    if (Type.CODE.fits(nameIfRoom, rest.width())) {
      pen.text(nameIfRoom, rest, Type.CODE, Ink.TEXT, Align.RIGHT);
    }
  }

  private String statusText() {
    return shown.words("board").get("task." + progress.status().name());
  }

  private Ink statusInk() {
    return switch (progress.status()) {
      case YIELDED -> Ink.FOCUS;
      case CANCELLED, THREW -> Ink.DANGER;
      case WAITING, RUNNING, DONE -> Ink.TEXT;
    };
  }

  private boolean isSpent() {
    return switch (progress.status()) {
      case CANCELLED, DONE, THREW -> true;
      case WAITING, RUNNING, YIELDED -> false;
    };
  }

  private Ink ink() {
    return Ink.of(task.priority());
  }
}
