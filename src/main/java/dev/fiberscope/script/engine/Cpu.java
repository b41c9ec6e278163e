package dev.fiberscope.script.engine;

/** How slow the simulated machine is, against the laptop whose {@link Prices} were measured. */
public enum Cpu {
  FREE(0),
  LAPTOP(1),
  PHONE(4);

  private final int slowness;

  Cpu(int slowness) {
    this.slowness = slowness;
  }

  int slowness() {
    return slowness;
  }
}
