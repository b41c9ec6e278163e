package dev.fiberscope.story.pace;

import dev.fiberscope.story.Language;
import dev.fiberscope.story.Words;
import dev.fiberscope.trace.Event;
import dev.fiberscope.trace.LoopEvent.JobStarted;
import dev.fiberscope.trace.LoopEvent.Painted;
import dev.fiberscope.trace.ReactEvent.WorkBegan;
import dev.fiberscope.trace.SchedulerEvent.SliceStarted;
import dev.fiberscope.trace.SchedulerEvent.TaskStarted;
import dev.fiberscope.trace.StackEvent.LoopFolded;
import dev.fiberscope.trace.StackEvent.Statement;
import dev.fiberscope.trace.StackEvent.Variables;
import dev.fiberscope.trace.Trace;

/** How far one press of "step" goes. */
public enum StepUnit {
  STATEMENT,
  EVENT,
  UNIT_OF_WORK,
  /** A Scheduler task, or a task or microtask of the event loop. */
  TASK,
  SLICE,
  DISPLAY_FRAME;

  /** The next step of this unit, or the run's last step if there is none. */
  public int next(Trace trace, int step) {
    int last = Math.max(0, trace.size() - 1);
    int at = step + 1;
    while (at < last && !stopsAt(trace.event(at))) {
      at++;
    }
    return Math.min(at, last);
  }

  /** The previous step of this unit, or the run's first step if there is none. */
  public int previous(Trace trace, int step) {
    int at = Math.min(step, trace.size()) - 1;
    while (at > 0 && !stopsAt(trace.event(at))) {
      at--;
    }
    return Math.max(at, 0);
  }

  public String title(Language language) {
    return Words.of("story", language).get("unit." + Words.keyOf(this));
  }

  private boolean stopsAt(Event event) {
    return switch (this) {
      case STATEMENT -> event instanceof Statement || event instanceof LoopFolded;
      // Variables change as part of the statement or the call beside them.
      case EVENT -> !(event instanceof Variables);
      case UNIT_OF_WORK -> event instanceof WorkBegan;
      case TASK -> event instanceof TaskStarted || event instanceof JobStarted;
      case SLICE -> event instanceof SliceStarted;
      case DISPLAY_FRAME -> event instanceof Painted;
    };
  }
}
