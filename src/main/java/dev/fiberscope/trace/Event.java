package dev.fiberscope.trace;

/**
 * One step of a run. An event is a delta: it holds what changed, while its time and its cause are
 * kept beside it in the {@link Trace}, so equal events can be shared.
 */
public sealed interface Event
    permits StackEvent, LoopEvent, OutputEvent, SchedulerEvent, ReactEvent, PromiseEvent {}
