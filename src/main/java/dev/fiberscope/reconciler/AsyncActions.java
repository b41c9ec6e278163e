package dev.fiberscope.reconciler;

import static java.util.Objects.requireNonNull;

import dev.fiberscope.reconciler.value.Thenable;
import dev.fiberscope.reconciler.value.Value;
import org.jspecify.annotations.Nullable;

/** Async transitions that overlap share one lane, which cannot commit until all have ended. */
final class AsyncActions {
  private final Reconciler react;
  private @Nullable Completion allDone;
  private int running;

  /** Their lane, while any is running. */
  int lane;

  AsyncActions(Reconciler react) {
    this.react = react;
  }

  /** Given what a transition's function returned. Returns it as a thenable if it is one. */
  @Nullable Thenable entangle(Value returned) {
    Thenable action = returned.asThenable();
    if (action != null) {
      if (running++ == 0) {
        lane = react.priority.requestTransitionLane();
        allDone = new Completion(react.values.undefined());
      }
      action.whenSettled("pingEntangledActionScope", this::endOne);
    }
    return action;
  }

  private void endOne() {
    if (--running == 0) {
      Completion done = requireNonNull(allDone);
      allDone = null;
      lane = Lanes.NONE;
      done.mark(Thenable.Status.FULFILLED, react.values.undefined());
    }
  }

  /** State that a running action has updated is not to be shown yet. */
  void suspendIfUnfinished(int appliedLanes) {
    if (allDone != null && Lanes.overlap(appliedLanes, lane)) {
      throw react.values.wrap(allDone).asException();
    }
  }
}
