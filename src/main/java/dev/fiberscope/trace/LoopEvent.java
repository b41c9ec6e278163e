package dev.fiberscope.trace;

import dev.fiberscope.trace.page.PaintedPage;
import org.jspecify.annotations.Nullable;

/** What the host's event loop does. */
public sealed interface LoopEvent extends Event {
  record JobAdded(Job job, Job.Station station) implements LoopEvent {}

  /** A job has come due and joins the back of a queue. */
  record JobMoved(int job, Job.Station station) implements LoopEvent {}

  record JobCancelled(int job) implements LoopEvent {}

  /** A job leaves its station and runs. Microtasks may start inside an input's job. */
  record JobStarted(Job job) implements LoopEvent {}

  /** The innermost running job ends. */
  record JobEnded() implements LoopEvent {}

  /** A DOM event reaches a listener on {@code target}. */
  record ListenerCalled(String type, String target, boolean capturing, boolean trusted)
      implements LoopEvent {}

  /** Nothing could run, so the clock jumped by {@code millis} to this step. */
  record Idled(double millis) implements LoopEvent {}

  record FrameRequested(double due) implements LoopEvent {}

  /** A click or a key needs a frame, so no task runs until that frame is painted. */
  record TasksHeld() implements LoopEvent {}

  /** The rendering update begins: animation callbacks, then the paint. */
  record FrameStarted(double due) implements LoopEvent {}

  /** The rendering update ends. The page is null if it looks as it did. */
  record Painted(@Nullable PaintedPage page) implements LoopEvent {}

  record PhaseEntered(Phase phase) implements LoopEvent {}

  /** Nothing is left to run. */
  record Finished() implements LoopEvent {}

  /** The phases of Node's loop. */
  enum Phase {
    TIMERS,
    POLL,
    CHECK,
    CLOSE
  }
}
