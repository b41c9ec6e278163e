package dev.fiberscope.simulation;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fiberscope.script.RunAbort;
import dev.fiberscope.trace.Visit;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Runs that an idle worker does for nobody, so that the engine is compiled before the first edit.
 * Once it has run a saved program, it rehearses that one, packages and all.
 */
final class Rehearsals {
  private static final String PROGRAM = "rehearsal.jsx";
  private static final int COUNT = 30;

  private static final int COUNT_OF_PROJECT = 8;
  private static final Duration LONGEST = Duration.ofSeconds(4);

  private final boolean wanted;
  private Program program = Program.of(PROGRAM, text());
  private Settings settings = Settings.NONE.with(Setting.MAX_SECONDS, "60");
  private int left;
  private volatile @Nullable Simulation current;

  Rehearsals(boolean wanted) {
    this.wanted = wanted;
    left = wanted ? COUNT : 0;
  }

  /** Takes note of a real run that ended well. */
  void follow(Simulation done, Duration took) {
    Program ran = done.program();
    if (wanted
        && !done.isLive()
        && ran.visit().equals(Visit.NONE)
        && ran.folder() != null
        && !Objects.equals(ran.folder(), program.folder())
        && took.compareTo(LONGEST) < 0) {
      program = ran;
      settings = done.flags();
      left = COUNT_OF_PROJECT;
    }
  }

  boolean hasNext() {
    return left > 0;
  }

  Simulation next() {
    left--;
    var next = new Simulation(program, settings);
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
