package dev.fiberscope.host;

/** Work that the loop will do later. */
@FunctionalInterface
public interface Pending {
  /** Withdraws the work. It does nothing if the work is already over. */
  void cancel();
}
