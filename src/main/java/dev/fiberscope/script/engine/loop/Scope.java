package dev.fiberscope.script.engine.loop;

import java.util.OptionalDouble;

/** What compiled code can see of the program around it. */
public interface Scope {
  /** The variable that counts the calls of {@code Math.random}. No program can spell it. */
  String RANDOM_CALLS = "<random calls>";

  /** Empty unless the variable exists and holds a number. */
  OptionalDouble number(String variable);

  boolean isWritable(String variable);

  void write(String variable, double value);

  /** Whether the variable holds the very function that is running. */
  boolean isRunningFunction(String variable);

  /** Whether {@code Math.name} is still what the language says it is. */
  boolean hasOriginalMath(String name);
}
