package dev.fiberscope.trace.state;

import dev.fiberscope.trace.Job;
import dev.fiberscope.trace.LoopEvent;
import dev.fiberscope.trace.LoopEvent.Finished;
import dev.fiberscope.trace.LoopEvent.FrameRequested;
import dev.fiberscope.trace.LoopEvent.FrameStarted;
import dev.fiberscope.trace.LoopEvent.Idled;
import dev.fiberscope.trace.LoopEvent.JobAdded;
import dev.fiberscope.trace.LoopEvent.JobCancelled;
import dev.fiberscope.trace.LoopEvent.JobEnded;
import dev.fiberscope.trace.LoopEvent.JobMoved;
import dev.fiberscope.trace.LoopEvent.JobStarted;
import dev.fiberscope.trace.LoopEvent.ListenerCalled;
import dev.fiberscope.trace.LoopEvent.Painted;
import dev.fiberscope.trace.LoopEvent.Phase;
import dev.fiberscope.trace.LoopEvent.PhaseEntered;
import dev.fiberscope.trace.LoopEvent.TasksHeld;
import dev.fiberscope.trace.page.PaintedPage;
import io.vavr.collection.List;
import org.jspecify.annotations.Nullable;

/**
 * The event loop.
 *
 * @param running innermost first
 * @param phase null in a browser
 */
public record LoopState(
    JobQueues queues, List<Job> running, @Nullable Phase phase, Display display) {
  static final LoopState EMPTY =
      new LoopState(JobQueues.EMPTY, List.empty(), null, new Display(null, false, false, null));

  /**
   * The screen.
   *
   * @param frameDue when the next rendering update is due, if one is
   * @param updating whether a rendering update is under way
   * @param holdsTasks whether the tasks wait for the paint that answers a click or a key
   * @param page what was last painted
   */
  public record Display(
      @Nullable Double frameDue,
      boolean updating,
      boolean holdsTasks,
      @Nullable PaintedPage page) {}

  LoopState after(LoopEvent event, int step) {
    return switch (event) {
      case JobAdded(Job job, var station) -> with(queues.add(job, station, step), running);
      case JobMoved(int job, var station) -> with(queues.move(job, station, step), running);
      case JobCancelled(int job) -> with(queues.remove(job), running);
      case JobStarted(Job job) -> with(queues.remove(job.id()), running.prepend(job));
      case JobEnded _ -> with(queues, running.drop(1));
      case PhaseEntered(Phase entered) -> new LoopState(queues, running, entered, display);
      case FrameRequested(double due) ->
          with(new Display(due, display.updating, display.holdsTasks, display.page));
      case TasksHeld _ -> with(new Display(display.frameDue, display.updating, true, display.page));
      case FrameStarted _ -> with(new Display(null, true, display.holdsTasks, display.page));
      case Painted painted ->
          with(
              new Display(
                  display.frameDue,
                  false,
                  false,
                  painted.page() == null ? display.page : painted.page()));
      case Finished _ -> new LoopState(queues, running, null, display);
      case ListenerCalled _, Idled _ -> this;
    };
  }

  private LoopState with(JobQueues newQueues, List<Job> nowRunning) {
    return new LoopState(newQueues, nowRunning, phase, display);
  }

  private LoopState with(Display newDisplay) {
    return new LoopState(queues, running, phase, newDisplay);
  }
}
