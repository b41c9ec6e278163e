package dev.fiberscope.fidelity;

import dev.fiberscope.reconciler.version.ReactVersion;
import dev.fiberscope.simulation.Run;
import dev.fiberscope.simulation.Runs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Compares the order of generated programs, on default settings, with Chromium's own loop and
 * clock. A program counts only if its real order is the same in five runs.
 */
final class RealClock {
  /** What a real run is given beyond the simulated one. */
  private static final double SPARE_MILLIS = 60;

  /** A machine on which so few programs keep their order cannot run this check. */
  private static final int MOST_TRIES_EACH = 10;

  private RealClock() {}

  /** Whether {@code count} programs in a row match. Those that differ stay in {@code folder}. */
  static boolean compare(Recordings recordings, Path folder, long firstSeed, int count)
      throws IOException {
    int matched = 0;
    int differed = 0;
    int tried = 0;
    for (; matched + differed < count && tried < count * MOST_TRIES_EACH; tried++) {
      Path file = folder.resolve("real-clock-" + (firstSeed + tried) + ".jsx");
      String program = SpacedPrograms.generate(firstSeed + tried);
      Files.writeString(file, program);
      Run run = Runs.run("spaced.jsx", program);
      double millis = run.trace().time(run.trace().size() - 1) + SPARE_MILLIS;
      Optional<List<String>> real = recordings.onRealClock(file, ReactVersion.DEFAULT.id(), millis);
      if (real.isPresent() && !real.get().equals(Runs.console(run))) {
        differed++;
        System.out.printf("%s:%n  real %s%n  ours %s%n", file, real.get(), Runs.console(run));
      } else {
        matched += real.isPresent() ? 1 : 0;
        Files.delete(file);
      }
      if (tried % 25 == 24) {
        System.out.printf("real-clock: %d of %d so far%n", matched, count);
      }
    }
    System.out.printf(
        "real-clock: %d matched, %d differed, %d had no steady order%n",
        matched, differed, tried - matched - differed);
    return matched == count;
  }
}
