package dev.fiberscope.reconciler.hooks;

import static java.util.Objects.requireNonNull;

import dev.fiberscope.reconciler.fiber.Lanes;
import dev.fiberscope.reconciler.schedule.UpdatePriority;
import dev.fiberscope.reconciler.value.SyncThenable;
import dev.fiberscope.reconciler.value.Thenable;
import dev.fiberscope.reconciler.value.Value;
import dev.fiberscope.reconciler.value.Values;
import org.jspecify.annotations.Nullable;

/** Async transitions that overlap share one lane, which cannot commit until all have ended. */
public final class AsyncActions {
  private final Values values;
  private final UpdatePriority updatePriority;
  private @Nullable SyncThenable allDone;
  private int running;

  public AsyncActions(Values values, UpdatePriority updatePriority) {
    this.values = values;
    this.updatePriority = updatePriority;
  }

  /** Given what a transition's function returned. Returns it as a thenable if it is one. */
  @Nullable Thenable entangle(Value returned) {
    Thenable action = returned.asThenable();
    if (action != null) {
      if (running++ == 0) {
        updatePriority.setActionsRunning(true);
        allDone = new SyncThenable(values.undefined());
      }
      action.whenSettled("pingEntangledActionScope", this::endOne);
    }
    return action;
  }

  private void endOne() {
    if (--running == 0) {
      SyncThenable done = requireNonNull(allDone);
      allDone = null;
      updatePriority.setActionsRunning(false);
      done.mark(Thenable.Status.FULFILLED, values.undefined());
    }
  }

  /** State that a running action has updated is not to be shown yet. */
  public void suspendIfUnfinished(int appliedLanes) {
    if (allDone != null && Lanes.overlap(appliedLanes, updatePriority.actionLane())) {
      throw values.wrap(allDone).asException();
    }
  }
}
