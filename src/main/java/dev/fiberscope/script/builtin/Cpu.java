package dev.fiberscope.script.builtin;

/** How fast the simulated machine is. {@code docs/programs.md} says how the rates were measured. */
public enum Cpu {
  FREE(0, 0),
  LAPTOP(0.5, 2_000),
  PHONE(2, 8_000);

  private final double nanosPerStatement;
  private final double nanosPerFiber;

  Cpu(double nanosPerStatement, double nanosPerFiber) {
    this.nanosPerStatement = nanosPerStatement;
    this.nanosPerFiber = nanosPerFiber;
  }

  double nanosPerStatement() {
    return nanosPerStatement;
  }

  double nanosPerFiber() {
    return nanosPerFiber;
  }
}
