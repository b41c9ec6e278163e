package dev.fiberscope.reconciler;

import dev.fiberscope.reconciler.value.Value;
import org.jspecify.annotations.Nullable;

/** One request to change a piece of state. */
final class Update {
  /** What an update to a class or a root does. A hook's reducer decides for itself. */
  enum Kind {
    SET,
    REPLACE,
    FORCE,
    /** The action is an error that this boundary catches. */
    CAPTURE
  }

  final Kind kind;
  final int lane;
  final Value action;

  /** For an optimistic update: the lane whose render takes it back. */
  int revertLane;

  /** The result, if it was worked out when the update was made. */
  @Nullable Value eagerState;

  @Nullable Runnable callback;
  boolean isHidden;

  /** How the trace shows it. */
  String change = "";

  Update(Kind kind, int lane, Value action) {
    this.kind = kind;
    this.lane = lane;
    this.action = action;
  }

  /** The copy that stays queued when a render passes over it. */
  Update skipped() {
    Update copy = inLane(lane);
    copy.callback = callback;
    return copy;
  }

  /** The copy that stays queued behind a skipped update. Having no lane, it always applies. */
  Update applied() {
    return inLane(Lanes.NONE);
  }

  private Update inLane(int newLane) {
    var copy = new Update(kind, newLane, action);
    copy.revertLane = revertLane;
    copy.eagerState = eagerState;
    copy.change = change;
    return copy;
  }
}
