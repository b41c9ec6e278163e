package dev.fiberscope.simulation;

import java.util.Locale;

/** A program could not even be read. */
public final class RunErrorException extends Exception {
  private final transient RunError problem;

  public RunErrorException(RunError problem) {
    super(problem.describe(Locale.ENGLISH));
    this.problem = problem;
  }

  public RunError problem() {
    return problem;
  }
}
