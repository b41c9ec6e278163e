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
import dev.fiberscope.trace.state.Cast;
import dev.fiberscope.trace.state.StackState;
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

  public static Optional<Flight> of(Shot shot) {
    Cast cast = shot.reel().cast();
    return Optional.ofNullable(
        switch (shot.event()) {
          case TaskScheduled(TaskInfo task, _) -> of(task, Names.of(task));
          case TaskPromoted(int task) -> of(cast.task(task), Names.of(cast.task(task)));
          case TaskYielded(int task, Callee next) ->
              of(cast.task(task), Names.of(next, shot.language()));
          case TaskStarted(int task, _, _) ->
              of(cast.task(task), Names.of(callbackOf(task, shot), shot.language()));
          case JobAdded(Job job, _) -> of(job, shot);
          case JobStarted(Job job) -> of(job, shot);
          default -> null;
        });
  }

  /** Whether this step hands something to a queue. */
  static boolean startsOnStack(Shot shot) {
    return shot.event() instanceof TaskScheduled || shot.event() instanceof JobAdded;
  }

  /** Whether the user's own line, not React or the Scheduler for it, does that. */
  public static boolean startsInProgram(Shot shot) {
    int libraryFrames = shot.event() instanceof TaskScheduled ? 1 : 0;
    return startsOnStack(shot)
        && shot.after().stack().frames().take(libraryFrames + 1).exists(StackState.Frame::isUser);
  }

  /** What a task runs next: its continuation, if it has one. */
  public static Callee callbackOf(int task, Shot shot) {
    Callee continuation = shot.after().scheduler().progressOf(task).continuation();
    return continuation != null ? continuation : shot.reel().cast().task(task).callback();
  }

  private static Flight of(TaskInfo task, String label) {
    return new Flight(label, Ink.of(task.priority()));
  }

  private static Flight of(Job job, Shot shot) {
    return new Flight(Names.of(job, shot.language()), Ink.of(job.kind()));
  }
}
