package dev.fiberscope.trace.state;

import dev.fiberscope.trace.LoopEvent;
import dev.fiberscope.trace.OutputEvent;
import dev.fiberscope.trace.PromiseEvent;
import dev.fiberscope.trace.ReactEvent;
import dev.fiberscope.trace.SchedulerEvent;
import dev.fiberscope.trace.StackEvent;
import dev.fiberscope.trace.Trace;
import io.vavr.collection.Vector;

/**
 * Everything that is true once a step has happened.
 *
 * @param console the steps that have written to the console
 */
public record Snapshot(
    int step,
    double time,
    StackState stack,
    LoopState loop,
    SchedulerState scheduler,
    ReactState react,
    Vector<Integer> console) {
  /** The state before the first step. */
  public static final Snapshot START =
      new Snapshot(
          -1,
          0,
          StackState.EMPTY,
          LoopState.EMPTY,
          SchedulerState.EMPTY,
          ReactState.EMPTY,
          Vector.empty());

  /** Plays the trace from this step to a later one. */
  public Snapshot advance(Trace trace, int target) {
    StackState newStack = stack;
    LoopState newLoop = loop;
    SchedulerState newScheduler = scheduler;
    ReactState newReact = react;
    Vector<Integer> newConsole = console;
    for (int at = step + 1; at <= target; at++) {
      switch (trace.event(at)) {
        case StackEvent event -> newStack = newStack.after(event, at);
        case LoopEvent event -> newLoop = newLoop.after(event, at);
        case SchedulerEvent event -> newScheduler = newScheduler.after(event, trace.time(at));
        case ReactEvent event -> newReact = newReact.after(event, at);
        case OutputEvent _ -> newConsole = newConsole.append(at);
        case PromiseEvent _ -> {}
      }
    }
    return new Snapshot(
        target, trace.time(target), newStack, newLoop, newScheduler, newReact, newConsole);
  }
}
