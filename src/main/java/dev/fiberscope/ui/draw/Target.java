package dev.fiberscope.ui.draw;

import dev.fiberscope.story.Panel;

/** What a part of a picture stands for, when it is pointed at. */
public sealed interface Target {
  record Fiber(int id) implements Target {}

  /** A stack frame, by the step that pushed it. */
  record Frame(int enteredAt) implements Target {}

  /** A value that opens and closes, by its path. */
  record Disclosure(String path) implements Target {}

  /** Something that a step did: a task, a render, a commit, a console line. */
  record Step(int step) implements Target {}

  /** A link to a step, which leaves the selection as it is. */
  record Jump(int step) implements Target {}

  /** The button that deletes the input which starts at a step. */
  record Removal(int step) implements Target {}

  /** An element of the page. It {@code takesText} if it is a field. */
  record PageElement(String selector, boolean takesText) implements Target {}

  /** The timeline's plot, which runs between two positions on its axis. */
  record Plot(double from, double to) implements Target {}

  /** Content that scrolls by up to this many rows from where it would rest. */
  record Scroller(int rowsBack, int rowsOn) implements Target {}

  record Maximise(Panel panel) implements Target {}

  /** Where this step's travelling thing sets out. */
  record Departure() implements Target {}

  /** Where this step's travelling thing lands. */
  record Arrival() implements Target {}
}
