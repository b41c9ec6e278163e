package dev.fiberscope.host.dom;

import org.jspecify.annotations.Nullable;

/** A host object for which the program has one object of its own, made when it is first seen. */
public abstract class Wrapped {
  private @Nullable Object wrapper;

  /** The name of its class in the program, such as {@code Text} or {@code MessageEvent}. */
  public abstract String interfaceName();

  public final @Nullable Object wrapper() {
    return wrapper;
  }

  public final void setWrapper(Object wrapper) {
    this.wrapper = wrapper;
  }
}
