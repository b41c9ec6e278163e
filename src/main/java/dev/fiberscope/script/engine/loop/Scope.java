package dev.fiberscope.script.engine.loop;

import java.util.OptionalDouble;

/** What compiled code can see of the program around it. */
public interface Scope {
  /** The variable that counts the calls of {@code Math.random}. No program can spell it. */
  String RANDOM_CALLS = "<random calls>";

  /** The variable that counts, from 0, the calls of {@link Arithmetic#SLOW_MATH}. */
  String SLOW_MATH_CALLS = "<slow Math calls>";

  /** The engine's own value of a variable, which is undefined if it cannot be read. */
  Object value(String variable);

  /** Empty unless the variable exists and holds a number. */
  OptionalDouble number(String variable);

  boolean isWritable(String variable);

  void write(String variable, double value);

  /** Whether the variable holds the very function that is running. */
  boolean isRunningFunction(String variable);

  /** Whether {@code Math.name} is still what the language says it is. */
  boolean hasOriginalMath(String name);
}
