package dev.fiberscope.script.engine;

import dev.fiberscope.host.VirtualClock;
import dev.fiberscope.trace.StackEvent.Work;
import java.util.function.DoubleConsumer;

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

  /** {@code announce} hears of the price, in milliseconds, before it is paid. */
  public void chargeLayout(double nanos, DoubleConsumer announce) {
    announce.accept(nanos / nanosPerTick * VirtualClock.TICK);
    charge(nanos, Work.LAYOUT);
  }

  /** Lets the time pass that a laptop needs {@code nanos} for. */
  void charge(double nanos) {
    charge(nanos, Work.COMPUTING);
  }

  private void charge(double nanos, Work work) {
    if (clock.now() != owedSince) {
      owedSince = clock.now();
      owedNanos = 0;
    }
    owedNanos += nanos;
    if (owedNanos >= nanosPerTick) {
      settle(work);
    }
  }

  private void settle(Work work) {
    double ticks = Math.floor(owedNanos / nanosPerTick);
    owedNanos -= ticks * nanosPerTick;
    clock.work(ticks * VirtualClock.TICK, work);
    owedSince = clock.now();
  }
}
