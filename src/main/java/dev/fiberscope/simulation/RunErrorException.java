package dev.fiberscope.simulation;

import java.util.Locale;

/** A program could not even be read. */
public final class RunErrorException extends Exception {
  private final transient RunError error;

  public RunErrorException(RunError error) {
    super(error.describe(Locale.ENGLISH));
    this.error = error;
  }

  public RunError error() {
    return error;
  }
}
