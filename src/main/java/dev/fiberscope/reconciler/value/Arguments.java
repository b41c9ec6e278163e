package dev.fiberscope.reconciler.value;

/** The arguments of one call by the program. */
public interface Arguments {
  /** Undefined if it was left out. */
  Value at(int index);

  Value[] all();
}
