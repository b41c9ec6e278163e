package dev.fiberscope.simulation;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;

/**
 * Runs that an idle worker does for nobody, so that the engine is compiled before the first edit.
 */
final class Rehearsals {
  private static final String PROGRAM = "rehearsal.jsx";
  private static final int COUNT = 12;

  private int left;

  Rehearsals(boolean wanted) {
    left = wanted ? COUNT : 0;
  }

  boolean hasNext() {
    return left > 0;
  }

  Simulation next() {
    left--;
    try (InputStream in = Objects.requireNonNull(getClass().getResourceAsStream(PROGRAM))) {
      return new Simulation(
          Program.of(PROGRAM, new String(in.readAllBytes(), UTF_8)),
          Settings.NONE.with(Setting.MAX_SECONDS, "60"));
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
