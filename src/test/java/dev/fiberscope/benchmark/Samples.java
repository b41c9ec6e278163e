package dev.fiberscope.benchmark;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;

/** Repeated measurements of one thing. */
final class Samples {
  private final List<Double> values = new ArrayList<>();

  /** Something to be timed. */
  interface Work {
    void run() throws Exception;
  }

  static Samples of(int count, Callable<Double> measure) throws Exception {
    var samples = new Samples();
    for (int round = 0; round < count; round++) {
      samples.add(measure.call());
    }
    return samples;
  }

  static double millis(Work work) throws Exception {
    long start = System.nanoTime();
    work.run();
    return millisSince(start);
  }

  static double millisSince(long nanoTime) {
    return (System.nanoTime() - nanoTime) / 1e6;
  }

  /** The megabytes that this process's live objects take. */
  static double liveMegabytes() {
    ManagementFactory.getMemoryMXBean().gc();
    ManagementFactory.getMemoryMXBean().gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / 1e6;
  }

  void add(double value) {
    values.add(value);
  }

  double median() {
    return percentile(50);
  }

  double mean() {
    return values.stream().mapToDouble(value -> value).average().orElseThrow();
  }

  double percentile(int rank) {
    return values.stream().sorted().toList().get((values.size() - 1) * rank / 100);
  }
}
