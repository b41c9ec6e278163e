package dev.fiberscope.reconciler.value;

import java.util.function.Consumer;

/** A promise, or anything with a {@code then}. Two are equal when they are the same object. */
public interface Thenable {
  /** What is known of it without waiting. */
  enum Status {
    /** React has not looked at it before. */
    UNTRACKED,
    PENDING,
    FULFILLED,
    REJECTED;

    public boolean isSettled() {
      return this == FULFILLED || this == REJECTED;
    }
  }

  Status status();

  /** Its value or its reason, once it has settled. */
  Value result();

  /** Writes on it what React has learnt, as React does on a promise. */
  void mark(Status status, Value result);

  /** {@code name} is what the reaction is called while it waits in a queue. */
  void then(String name, Consumer<Value> onFulfilled, Consumer<Value> onRejected);

  default void whenSettled(String name, Runnable listener) {
    then(name, _ -> listener.run(), _ -> listener.run());
  }
}
