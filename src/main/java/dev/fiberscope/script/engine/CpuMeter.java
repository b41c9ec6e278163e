package dev.fiberscope.script.engine;

import dev.fiberscope.host.VirtualClock;
import dev.fiberscope.trace.StackEvent.Work;

/**
 * Charges computation to the clock, in whole ticks. Less than a tick is forgiven whenever something
 * else moves the clock, so a small program costs nothing and a polling loop is not charged twice.
 */
public final class CpuMeter {
  private final VirtualClock clock;
  private final double nanosPerTick;
  private double owedNanos;
  private double owedSince;

  public CpuMeter(VirtualClock clock, Cpu cpu) {
    this.clock = clock;
    this.nanosPerTick = VirtualClock.TICK * 1e6 / cpu.slowness();
  }

  public void chargeFiber() {
    charge(Prices.FIBER);
  }

  /** Lets the time pass that a laptop needs {@code nanos} for. */
  void charge(double nanos) {
    if (clock.now() != owedSince) {
      owedSince = clock.now();
      owedNanos = 0;
    }
    owedNanos += nanos;
    if (owedNanos >= nanosPerTick) {
      settle();
    }
  }

  private void settle() {
    double ticks = Math.floor(owedNanos / nanosPerTick);
    owedNanos -= ticks * nanosPerTick;
    clock.work(ticks * VirtualClock.TICK, Work.COMPUTING);
    owedSince = clock.now();
  }
}
