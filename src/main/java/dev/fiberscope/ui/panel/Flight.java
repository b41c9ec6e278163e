package dev.fiberscope.ui.panel;

import dev.fiberscope.trace.Callee;
import dev.fiberscope.trace.Job;
import dev.fiberscope.trace.LoopEvent.JobAdded;
import dev.fiberscope.trace.LoopEvent.JobStarted;
import dev.fiberscope.trace.SchedulerEvent.TaskPromoted;
import dev.fiberscope.trace.SchedulerEvent.TaskScheduled;
import dev.fiberscope.trace.SchedulerEvent.TaskStarted;
import dev.fiberscope.trace.SchedulerEvent.TaskYielded;
import dev.fiberscope.trace.TaskInfo;
import dev.fiberscope.trace.state.StackState;
import dev.fiberscope.trace.state.TraceIndex;
import dev.fiberscope.ui.draw.Ink;
import dev.fiberscope.ui.draw.Target;
import java.util.Optional;

/**
 * The thing that travels between two panels during a step. One panel marks a {@link
 * Target.Departure}, another a {@link Target.Arrival}, and the board carries it across.
 */
public record Flight(String label, Ink ink) {
  /** The progress at which it has landed, and the thing itself may be shown. */
  public static final double LANDS_AT = 0.85;

  public static Optional<Flight> of(ShownStep shown) {
    TraceIndex index = shown.prepared().index();
    return Optional.ofNullable(
        switch (shown.event()) {
          case TaskScheduled(TaskInfo task, _) -> of(task, Names.of(task));
          case TaskPromoted(int task) -> of(index.task(task), Names.of(index.task(task)));
          case TaskYielded(int task, Callee next) ->
              of(index.task(task), Names.of(next, shown.language()));
          case TaskStarted(int task, _, _) ->
              of(index.task(task), Names.of(callbackOf(task, shown), shown.language()));
          case JobAdded(Job job, _) -> of(job, shown);
          case JobStarted(Job job) -> of(job, shown);
          default -> null;
        });
  }

  /** Whether this step hands something to a queue. */
  static boolean startsOnStack(ShownStep shown) {
    return shown.event() instanceof TaskScheduled || shown.event() instanceof JobAdded;
  }

  /** Whether the user's own line, not React or the Scheduler for it, does that. */
  public static boolean startsInProgram(ShownStep shown) {
    int libraryFrames = shown.event() instanceof TaskScheduled ? 1 : 0;
    return startsOnStack(shown)
        && shown.after().stack().frames().take(libraryFrames + 1).exists(StackState.Frame::isUser);
  }

  /** What a task runs next: its continuation, if it has one. */
  public static Callee callbackOf(int task, ShownStep shown) {
    Callee continuation = shown.after().scheduler().progressOf(task).continuation();
    return continuation != null ? continuation : shown.prepared().index().task(task).callback();
  }

  private static Flight of(TaskInfo task, String label) {
    return new Flight(label, Ink.of(task.priority()));
  }

  private static Flight of(Job job, ShownStep shown) {
    return new Flight(Names.of(job, shown.language()), Ink.of(job.kind()));
  }
}
