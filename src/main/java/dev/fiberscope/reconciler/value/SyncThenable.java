package dev.fiberscope.reconciler.value;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A thenable of React's own. Unlike a promise, it calls its listeners the moment it settles. */
public final class SyncThenable implements Thenable {
  private final List<Runnable> listeners = new ArrayList<>();
  private Status status = Status.PENDING;
  private Value result;

  public SyncThenable(Value placeholder) {
    this.result = placeholder;
  }

  @Override
  public Status status() {
    return status;
  }

  @Override
  public Value result() {
    return result;
  }

  @Override
  public void mark(Status newStatus, Value newResult) {
    status = newStatus;
    result = newResult;
    List.copyOf(listeners).forEach(Runnable::run);
  }

  /** As in React, a listener that comes after it has settled is never called. */
  @Override
  public void then(String name, Consumer<Value> onFulfilled, Consumer<Value> onRejected) {
    listeners.add(() -> (status == Status.FULFILLED ? onFulfilled : onRejected).accept(result));
  }
}
