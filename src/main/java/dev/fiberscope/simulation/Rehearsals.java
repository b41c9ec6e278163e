package dev.fiberscope.simulation;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fiberscope.script.RunAbort;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Runs that an idle worker does for nobody, so that the engine is compiled before the first edit.
 */
final class Rehearsals {
  private static final String PROGRAM = "rehearsal.jsx";
  private static final int COUNT = 30;

  private int left;
  private volatile @Nullable Simulation current;

  Rehearsals(boolean wanted) {
    left = wanted ? COUNT : 0;
  }

  boolean hasNext() {
    return left > 0;
  }

  Simulation next() {
    left--;
    Settings patient = Settings.NONE.with(Setting.MAX_SECONDS, "60");
    var next = new Simulation(Program.of(PROGRAM, text()), patient);
    current = next;
    return next;
  }

  /** Makes way for a real run. Any thread may call this. */
  void interrupt() {
    Simulation running = current;
    if (running != null) {
      running.stop(new RunAbort(RunError.STOPPED));
    }
  }

  private String text() {
    try (InputStream in = Objects.requireNonNull(getClass().getResourceAsStream(PROGRAM))) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
