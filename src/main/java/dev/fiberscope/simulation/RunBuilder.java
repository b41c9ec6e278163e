package dev.fiberscope.simulation;

import dev.fiberscope.script.Position;
import dev.fiberscope.script.RunAbort;
import dev.fiberscope.trace.Event;
import dev.fiberscope.trace.Place;
import dev.fiberscope.trace.StackEvent.Statement;
import dev.fiberscope.trace.Trace;
import org.jspecify.annotations.Nullable;

/** Collects a run. What it has so far is a run too, should the worker die. */
final class RunBuilder implements RunListener {
  private final Program program;
  private final Trace.Builder trace = new Trace.Builder();
  private Settings settings;
  private @Nullable Place lastStatement;

  RunBuilder(Program program, Settings flags) {
    this.program = program;
    this.settings = flags;
  }

  @Override
  public void began(Settings resolved) {
    settings = resolved;
  }

  @Override
  public void accept(Event event, double time, int cause) {
    if (event instanceof Statement(Place place)) {
      lastStatement = place;
    }
    trace.accept(event, time, cause);
  }

  Run build(@Nullable RunError problem) {
    return new Run(program, settings, trace.build(), problem);
  }

  /** Ends a run that could not say where it was, at the last statement that it recorded. */
  Run abort(RunAbort reason) {
    Place place = lastStatement;
    return build(
        RunError.of(
            reason, place == null ? program.start() : new Position(place.file(), place.line(), 1)));
  }
}
