package dev.fiberscope.host;

/** Unwinds the stack when the program's process exits. The program cannot catch it. */
public final class RunEnded extends RuntimeException {
  public RunEnded() {
    super(null, null, false, false);
  }
}
