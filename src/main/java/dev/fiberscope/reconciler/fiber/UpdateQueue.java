package dev.fiberscope.reconciler.fiber;

import dev.fiberscope.reconciler.value.Value;
import java.util.ArrayList;
import java.util.List;

/** The updates to one piece of state that no render has taken yet. Both alternates share it. */
public final class UpdateQueue {
  private List<Update> pending = new ArrayList<>();

  /** The transitions that have updated it, which must not finish apart. */
  public int transitionLanes;

  /** The lanes of updates that were made during a render, and are kept from it. */
  public int interleavedLanes;

  /** What {@code useState} last rendered, against which a setter checks a new value. */
  public Value lastRenderedState;

  UpdateQueue(Value initial) {
    this.lastRenderedState = initial;
  }

  public boolean hasPending() {
    return !pending.isEmpty();
  }

  public void add(Update update) {
    pending.add(update);
  }

  public List<Update> takePending() {
    if (pending.isEmpty()) {
      return List.of();
    }
    List<Update> taken = pending;
    pending = new ArrayList<>();
    return taken;
  }
}
