package dev.fiberscope.script.builtin;

/** How fast the simulated machine is. {@code docs/programs.md} says how the rates were measured. */
public enum Cpu {
  FREE(0, 0),
  LAPTOP(1, 2_000),
  PHONE(4, 8_000);

  private final int nanosPerStatement;
  private final int nanosPerFiber;

  Cpu(int nanosPerStatement, int nanosPerFiber) {
    this.nanosPerStatement = nanosPerStatement;
    this.nanosPerFiber = nanosPerFiber;
  }

  int nanosPerStatement() {
    return nanosPerStatement;
  }

  int nanosPerFiber() {
    return nanosPerFiber;
  }
}
