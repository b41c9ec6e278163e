package dev.fiberscope.script.builtin;

import dev.fiberscope.host.VirtualClock;
import dev.fiberscope.trace.StackEvent.Work;

/**
 * Charges plain computation to the clock, in whole ticks. Less than a tick is forgiven whenever
 * something else moves the clock, so a small program costs nothing and a polling loop is not
 * charged twice.
 */
public final class CpuMeter {
  private static final double NANOS_PER_TICK = VirtualClock.TICK * 1e6;

  private final VirtualClock clock;
  private final Cpu cpu;
  private double owedNanos;
  private double owedSince;

  public CpuMeter(VirtualClock clock, Cpu cpu) {
    this.clock = clock;
    this.cpu = cpu;
  }

  public void chargeStatements(long count) {
    charge(count * cpu.nanosPerStatement());
  }

  public void chargeFiber() {
    charge(cpu.nanosPerFiber());
  }

  private void charge(double nanos) {
    owedNanos = clock.now() == owedSince ? owedNanos + nanos : nanos;
    if (owedNanos >= NANOS_PER_TICK) {
      double ticks = Math.floor(owedNanos / NANOS_PER_TICK);
      owedNanos %= NANOS_PER_TICK;
      clock.work(ticks * VirtualClock.TICK, Work.COMPUTING);
    }
    owedSince = clock.now();
  }
}
