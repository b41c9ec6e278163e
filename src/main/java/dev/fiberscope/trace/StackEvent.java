package dev.fiberscope.trace;

import java.util.List;

/** What the one thread does: calls, statements and the time they take. */
public sealed interface StackEvent extends Event {
  /**
   * The first step of a run: the version of React, as a person writes it, and the host.
   *
   * @param realistic whether real React could produce a run with its settings
   * @param cpu the machine whose times are modelled, as the setting names it
   */
  record RunBegan(String react, boolean node, boolean realistic, String cpu)
      implements StackEvent {}

  /** A file of the program is about to run for the first time. The first is the program itself. */
  record FileLoaded(String file, String text) implements StackEvent {}

  /** A frame is pushed; {@code resumed} if it continues after an {@code await} or a yield. */
  record Entered(Callee callee, boolean resumed) implements StackEvent {}

  /** The top frame is popped. */
  record Left(Exit exit) implements StackEvent {}

  /** The top frame, which is the user's, is about to run a statement. */
  record Statement(Place place) implements StackEvent {}

  /** The variables of the topmost user frame are now these. */
  record Variables(List<Inspected.Named> variables) implements StackEvent {}

  /** A loop ran this many more statements, which are not recorded one by one. */
  record LoopFolded(Place place, long statements) implements StackEvent {}

  /** The thread was busy for the {@code millis} that end at this step. */
  record Worked(double millis, Work work) implements StackEvent {}

  /**
   * The program read a size from a page that had changed, so the page was laid out on the spot.
   *
   * @param api what it read, such as {@code offsetHeight}
   * @param elements how many were laid out again
   * @param millis the price, which reaches the clock as {@link Work#LAYOUT} in whole ticks
   */
  record LayoutForced(String api, int elements, double millis) implements StackEvent {}

  /** How a frame leaves the stack. */
  enum Exit {
    RETURN,
    THROW,
    AWAIT,
    YIELD
  }

  /** What kept the thread busy. */
  enum Work {
    SIM_WORK,
    POLLING,
    COMPUTING,
    SYNC_REQUEST,
    SYNC_FILE,
    DIALOG,
    LAYOUT,
    SPINNING
  }
}
