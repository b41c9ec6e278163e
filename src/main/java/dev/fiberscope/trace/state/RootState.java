package dev.fiberscope.trace.state;

import static java.util.Objects.requireNonNull;

import dev.fiberscope.trace.ReactEvent;
import dev.fiberscope.trace.ReactEvent.CommitPhase;
import dev.fiberscope.trace.ReactEvent.CommitPhaseEntered;
import dev.fiberscope.trace.ReactEvent.Committed;
import dev.fiberscope.trace.ReactEvent.LanesChanged;
import dev.fiberscope.trace.ReactEvent.RenderDiscarded;
import dev.fiberscope.trace.ReactEvent.RenderStarted;
import dev.fiberscope.trace.ReactEvent.RootCreated;
import dev.fiberscope.trace.ReactEvent.RootScheduled;
import dev.fiberscope.trace.ReactEvent.TreeSwapped;
import dev.fiberscope.trace.ReactEvent.UpdateQueued;
import io.vavr.collection.HashMap;
import io.vavr.collection.Map;
import org.jspecify.annotations.Nullable;

/**
 * One React root.
 *
 * @param current the committed tree, by fiber id
 * @param workInProgress its latest render
 * @param commitPhase set while a commit is under way
 */
public record RootState(
    RootCreated created,
    Map<Integer, FiberState> current,
    @Nullable WorkInProgressTree workInProgress,
    PendingWork work,
    @Nullable CommitPhase commitPhase) {
  static RootState of(RootCreated created) {
    return new RootState(created, HashMap.empty(), null, PendingWork.NONE, null);
  }

  public int id() {
    return created.root().id();
  }

  /** The fiber in the committed tree. */
  public FiberState fiber(int id) {
    return current.getOrElse(id, FiberState.UNTOUCHED);
  }

  RootState after(ReactEvent event, int step) {
    return switch (event) {
      case UpdateQueued queued -> with(work.queue(queued, step));
      case LanesChanged lanes -> with(work.withLanes(lanes));
      case RenderDiscarded _ when workInProgress != null ->
          with(work.discarded(requireNonNull(workInProgress)))
              .with(requireNonNull(workInProgress).after(event));
      case RootScheduled scheduled -> with(work.scheduled(scheduled));
      case RenderStarted started when !started.resumed() ->
          with(
              new WorkInProgressTree(
                  step,
                  started.lanes(),
                  started.mode(),
                  WorkInProgressTree.Stage.RENDERING,
                  current,
                  id(),
                  0));
      case CommitPhaseEntered(_, CommitPhase phase) when phase != CommitPhase.PASSIVE ->
          new RootState(created, current, workInProgress, work, phase);
      case Committed _ -> new RootState(created, current, workInProgress, work, null);
      case TreeSwapped _ when workInProgress != null ->
          swapIn(requireNonNull(workInProgress).after(event));
      default -> workInProgress == null ? this : with(workInProgress.after(event));
    };
  }

  private RootState swapIn(WorkInProgressTree finished) {
    return new RootState(
        created, finished.fibers(), finished, work.committed(finished), commitPhase);
  }

  private RootState with(WorkInProgressTree newTree) {
    return new RootState(created, current, newTree, work, commitPhase);
  }

  private RootState with(PendingWork newWork) {
    return new RootState(created, current, workInProgress, newWork, commitPhase);
  }
}
