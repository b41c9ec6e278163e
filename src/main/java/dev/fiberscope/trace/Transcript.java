package dev.fiberscope.trace;

import dev.fiberscope.trace.OutputEvent.Logged;
import dev.fiberscope.trace.OutputEvent.Uncaught;
import dev.fiberscope.trace.ReactEvent.Committed;
import dev.fiberscope.trace.SchedulerEvent.TaskCancelled;
import dev.fiberscope.trace.SchedulerEvent.TaskFinished;
import dev.fiberscope.trace.SchedulerEvent.TaskScheduled;
import dev.fiberscope.trace.SchedulerEvent.TaskStarted;
import dev.fiberscope.trace.SchedulerEvent.TaskYielded;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The steps that real React and real hosts can be observed to take, one line each. */
public final class Transcript {
  private Transcript() {}

  /** A line, with the step that it stands for. */
  public record Line(int step, double time, String text) {
    @Override
    public String toString() {
      return Millis.fixed(time) + " " + text;
    }
  }

  public static List<Line> of(Trace trace) {
    List<Line> lines = new ArrayList<>();
    for (int step = 0; step < trace.size(); step++) {
      String text = textOf(trace.event(step));
      if (text != null) {
        lines.add(new Line(step, trace.time(step), text));
      }
    }
    return lines;
  }

  /** The event's line without its time, or null if it has none. */
  public static @Nullable String textOf(Event event) {
    return switch (event) {
      case Logged logged -> oneLine("log " + logged.text());
      case Uncaught uncaught -> oneLine("error " + uncaught.text());
      case Committed committed -> oneLine("commit " + committed.text());
      case TaskScheduled(TaskInfo task, _) ->
          "schedule #" + task.id() + " " + task.priority().label() + delayOf(task);
      case TaskStarted(int task, boolean timedOut, _) ->
          "run #" + task + (timedOut ? " timed-out" : "");
      case TaskYielded(int task, _) -> "yield #" + task;
      case TaskFinished(int task) -> "done #" + task;
      case TaskCancelled(int task) -> "cancel #" + task;
      default -> null;
    };
  }

  private static String delayOf(TaskInfo task) {
    if (task.delay() <= 0) {
      return "";
    }
    return Double.isFinite(task.delay())
        ? " delay " + BigDecimal.valueOf(task.delay()).stripTrailingZeros().toPlainString()
        : " delay Infinity";
  }

  private static String oneLine(String text) {
    return text.replace("\n", "\\n").stripTrailing();
  }
}
