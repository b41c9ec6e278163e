package dev.fiberscope.ui.board;

import javafx.scene.layout.Region;

/** A control that stands in the Program panel in place of the drawn source. */
public interface ProgramEditor {
  Region node();

  /** Tells it the size in pixels at which the board draws code. */
  void useFontSize(double pixels);
}
