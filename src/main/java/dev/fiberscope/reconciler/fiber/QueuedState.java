package dev.fiberscope.reconciler.fiber;

import dev.fiberscope.reconciler.value.Value;
import dev.fiberscope.trace.ReactEvent.UpdateSkipped;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A piece of state as one fiber has it: that of a hook, a class or a root.
 *
 * <p>A render applies the updates in its own lanes and skips the rest. From the first skipped one
 * on, all are kept and later applied again to {@link #baseState}, so that the final state does not
 * depend on the order in which lanes render.
 */
public final class QueuedState {
  public final UpdateQueue queue;
  public Value state;
  public Value baseState;
  private List<Update> baseQueue = List.of();

  public QueuedState(Value initial) {
    this(new UpdateQueue(initial), initial);
  }

  private QueuedState(UpdateQueue queue, Value state) {
    this.queue = queue;
    this.state = state;
    this.baseState = state;
  }

  public QueuedState copy() {
    var copy = new QueuedState(queue, state);
    copy.baseState = baseState;
    copy.baseQueue = baseQueue;
    return copy;
  }

  public boolean hasUpdates() {
    return !baseQueue.isEmpty();
  }

  /** Sets the state outside the queue. Skipped updates keep the base that they had. */
  public void replace(Value newState) {
    state = newState;
    if (!hasUpdates()) {
      baseState = newState;
    }
  }

  /** Adds updates to this fiber's copy alone, so they are lost if its render is thrown away. */
  public void append(List<Update> updates) {
    if (!updates.isEmpty()) {
      baseQueue = Stream.concat(baseQueue.stream(), updates.stream()).toList();
    }
  }

  /** Takes the pending updates. The current fiber keeps them too, in case this render is lost. */
  public void takePending(@Nullable QueuedState current) {
    List<Update> pending = queue.takePending();
    append(pending);
    if (current != null) {
      current.append(pending);
    }
  }

  /** Works out the state for this render. Returns the lanes of the updates that it applied. */
  public int process(
      ExecutionContext execution, Fiber fiber, BiFunction<Value, Update, Value> reducer) {
    int renderLanes = fiber.scope.lanes();
    Render render = execution.render();
    Value next = baseState;
    Value nextBase = null;
    List<Update> kept = new ArrayList<>();
    int appliedLanes = Lanes.NONE;
    for (Update update : baseQueue) {
      boolean applies = Lanes.isSubset(update.lane, update.isHidden ? render.lanes : renderLanes);
      boolean isOptimistic = update.revertLane != Lanes.NONE;
      if (applies && isOptimistic && Lanes.isSubset(update.revertLane, renderLanes)) {
        appliedLanes |= update.revertLane;
        continue;
      }
      if (nextBase == null && (!applies || isOptimistic)) {
        nextBase = next;
      }
      if (applies) {
        if (nextBase != null) {
          kept.add(update.applied());
        }
        render.leaveForLater(fiber, update.revertLane);
        appliedLanes |= isOptimistic ? Lanes.NONE : update.lane;
        next = reducer.apply(next, update);
      } else {
        kept.add(update.skipped());
        render.leaveForLater(fiber, update.lane);
        execution.recorder.record(new UpdateSkipped(fiber.id(), update.lane, update.change));
      }
    }
    state = next;
    baseState = nextBase != null ? nextBase : next;
    baseQueue = kept;
    render.leaveForLater(fiber, queue.interleavedLanes);
    return appliedLanes;
  }
}
