package dev.fiberscope.ui.board;

/** Changes the program while one of its inputs is dragged along the timeline. */
public interface InputMover {
  /** Takes hold of the input that starts at a step, and says whether it can be moved. */
  boolean grab(int step);

  void moveTo(double time);

  void release();
}
