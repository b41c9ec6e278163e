package dev.fiberscope.trace.state;

import dev.fiberscope.trace.ReactEvent.LaneSource;
import dev.fiberscope.trace.ReactEvent.LanesChanged;
import dev.fiberscope.trace.ReactEvent.RootScheduled;
import dev.fiberscope.trace.ReactEvent.UpdateQueued;
import io.vavr.collection.Vector;
import org.jspecify.annotations.Nullable;

/**
 * What a root has yet to render.
 *
 * @param updates those not yet committed, oldest first
 * @param schedule how React last arranged to get the thread for them
 */
public record PendingWork(
    int pending,
    int suspended,
    int expired,
    Vector<Update> updates,
    @Nullable RootScheduled schedule) {
  static final PendingWork NONE = new PendingWork(0, 0, 0, Vector.empty(), null);

  /** An update, with the step that queued it. */
  public record Update(int step, UpdateQueued queued) {}

  PendingWork queue(UpdateQueued queued, int step) {
    return with(updates.append(new Update(step, queued)));
  }

  PendingWork scheduled(RootScheduled scheduled) {
    return new PendingWork(pending, suspended, expired, updates, scheduled);
  }

  PendingWork withLanes(LanesChanged lanes) {
    int gone = pending & ~lanes.pending();
    Vector<Update> left =
        gone == 0 ? updates : updates.filter(update -> (update.queued.lanes() & gone) == 0);
    return new PendingWork(lanes.pending(), lanes.suspended(), lanes.expired(), left, schedule);
  }

  /** A render does not see updates that arrive after it began, even in its own lanes. */
  PendingWork committed(WorkInProgressTree workInProgress) {
    return with(
        updates.filter(
            update ->
                update.step > workInProgress.startedAt()
                    || (update.queued.lanes() & workInProgress.lanes()) == 0));
  }

  /** What a render asks for itself, such as a deferred value, is lost with it. */
  PendingWork discarded(WorkInProgressTree workInProgress) {
    return with(
        updates.filter(
            update ->
                update.step < workInProgress.startedAt()
                    || !isSpawned(update.queued)
                    || (update.queued.lanes() & pending) != 0));
  }

  private static boolean isSpawned(UpdateQueued update) {
    return update.source() == LaneSource.DEFERRED_VALUE
        || update.source() == LaneSource.PRERENDER
        || update.source() == LaneSource.HIDDEN_CONTENT;
  }

  private PendingWork with(Vector<Update> newUpdates) {
    return new PendingWork(pending, suspended, expired, newUpdates, schedule);
  }
}
