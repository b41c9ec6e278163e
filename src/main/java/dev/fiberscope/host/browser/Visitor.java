package dev.fiberscope.host.browser;

import dev.fiberscope.trace.Gesture;
import org.jspecify.annotations.Nullable;

/**
 * Someone who uses the page from outside the program. The loop learns of each gesture only at its
 * time.
 */
public interface Visitor {
  /**
   * Takes their next gesture, if they give it by this time. A live one makes the loop wait to know.
   */
  @Nullable Gesture nextBy(double time);

  /** When they leave; infinite until that is known. */
  double end();
}
