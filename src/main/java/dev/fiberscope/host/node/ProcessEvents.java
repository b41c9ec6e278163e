package dev.fiberscope.host.node;

import dev.fiberscope.host.Thrown;

/** The events that the loop emits on {@code process}. By default nobody listens. */
public interface ProcessEvents {
  ProcessEvents UNHEARD = new ProcessEvents() {};

  default boolean hasListeners(String event) {
    return false;
  }

  default void beforeExit() {}

  default void exit() {}

  /** An error is about to end the process, so its exit code is 1. */
  default void crashed() {}

  /** Returns whether a listener took the error. */
  default boolean uncaughtException(Thrown error, String origin) {
    return false;
  }

  /** Returns whether a listener took the rejection. */
  default boolean unhandledRejection(Thrown reason, Object promise) {
    return false;
  }

  default void rejectionHandled(Object promise) {}
}
