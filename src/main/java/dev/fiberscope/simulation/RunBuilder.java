package dev.fiberscope.simulation;

import dev.fiberscope.script.Position;
import dev.fiberscope.script.RunAbort;
import dev.fiberscope.trace.Event;
import dev.fiberscope.trace.Gesture;
import dev.fiberscope.trace.OutputEvent.Uncaught;
import dev.fiberscope.trace.Place;
import dev.fiberscope.trace.StackEvent.Statement;
import dev.fiberscope.trace.Trace;
import dev.fiberscope.trace.Visit;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Collects a run. What it has so far is a run too, should the worker die. */
final class RunBuilder implements RunListener {
  private final Program program;
  private final Trace.Builder trace = new Trace.Builder();
  private final Consumer<Trace> onGrowth;
  private final List<Gesture> gestures;
  private double visitEnd;
  private Settings settings;
  private @Nullable Place lastStatement;
  private @Nullable Uncaught firstError;

  RunBuilder(Program program, Settings flags) {
    this(program, flags, _ -> {});
  }

  RunBuilder(Program program, Settings flags, Consumer<Trace> onGrowth) {
    this.program = program;
    this.onGrowth = onGrowth;
    this.gestures = new ArrayList<>(program.visit().gestures());
    this.visitEnd = program.visit().end();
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
    } else if (firstError == null && event instanceof Uncaught error) {
      firstError = error;
    }
    trace.accept(event, time, cause);
  }

  void visited(Visit news) {
    gestures.addAll(news.gestures());
    visitEnd =
        Math.max(visitEnd, Math.max(news.end(), gestures.isEmpty() ? 0 : gestures.getLast().at()));
    onGrowth.accept(trace.soFar(news.end()));
  }

  Run build(@Nullable RunError error) {
    return new Run(
        program.withVisit(new Visit(List.copyOf(gestures), visitEnd)),
        settings,
        trace.build(),
        error == null ? null : withCause(error));
  }

  /** An input most often misses its element because an error kept that off the page. */
  private RunError withCause(RunError error) {
    if (firstError == null || !error.key().equals("selector.none")) {
      return error;
    }
    Place place = firstError.place();
    var stop = new RunAbort("selector.afterError", error.details().getFirst(), firstError.text());
    return RunError.of(
        stop,
        place == null
            ? new Position(error.file(), error.line(), error.column())
            : new Position(place.file(), place.line(), 1));
  }

  /** Ends a run that could not say where it was, at the last statement that it recorded. */
  Run abort(RunAbort reason) {
    Place place = lastStatement;
    return build(
        RunError.of(
            reason, place == null ? program.start() : new Position(place.file(), place.line(), 1)));
  }
}
