package dev.fiberscope.simulation;

import java.util.Locale;

/** A program could not even be read. */
public final class ProblemException extends Exception {
  private final transient Problem problem;

  ProblemException(Problem problem) {
    super(problem.describe(Locale.ENGLISH));
    this.problem = problem;
  }

  public Problem problem() {
    return problem;
  }
}
