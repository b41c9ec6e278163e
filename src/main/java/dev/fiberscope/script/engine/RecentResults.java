package dev.fiberscope.script.engine;

import io.vavr.Lazy;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * What earlier runs in this process have worked out. A result is dropped once several runs have
 * done without it.
 */
final class RecentResults<K, V> {
  private static final int KEPT_FOR_RUNS = 4;

  private final Map<K, Kept<V>> results = new ConcurrentHashMap<>();
  private final AtomicInteger runs = new AtomicInteger();

  private record Kept<V>(V value, int lastRun) {}

  /** One run's way in. Only a run that keeps something counts. */
  final class Run {
    private final Lazy<Integer> number = Lazy.of(RecentResults.this::beginRun);

    Optional<V> find(K key) {
      return Optional.ofNullable(results.get(key)).map(kept -> keep(key, kept.value()));
    }

    V keep(K key, V value) {
      results.put(key, new Kept<>(value, number.get()));
      return value;
    }
  }

  Run newRun() {
    return new Run();
  }

  private int beginRun() {
    int run = runs.incrementAndGet();
    results.values().removeIf(kept -> run - kept.lastRun() > KEPT_FOR_RUNS);
    return run;
  }
}
