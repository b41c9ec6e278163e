package dev.fiberscope.trace;

/** Takes the steps of a run, in order. It may throw to end a run that has reached a limit. */
@FunctionalInterface
public interface StepSink {
  void accept(Event event, double time, int cause);
}
