package dev.fiberscope.reconciler.value;

import java.util.function.Supplier;

/** What {@code createContext} makes. Its identity is what counts. */
public final class Context {
  private final Value defaultValue;
  private final Supplier<String> name;

  /** The name is read late, since a program sets {@code displayName} afterwards. */
  public Context(Value defaultValue, Supplier<String> name) {
    this.defaultValue = defaultValue;
    this.name = name;
  }

  public Value defaultValue() {
    return defaultValue;
  }

  public String name() {
    return name.get();
  }
}
