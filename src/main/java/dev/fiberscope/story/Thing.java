package dev.fiberscope.story;

/** Something of a run that a chapter points at, wherever the picture shows it. */
public sealed interface Thing {
  /** A panel, or a part of the scene. */
  record Part(Panel panel) implements Thing {}

  record Fiber(int id) implements Thing {}

  /** What a step began: a task, a call, a slice, a job. */
  record Step(int step) implements Thing {}
}
