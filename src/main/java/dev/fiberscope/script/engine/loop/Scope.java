package dev.fiberscope.script.engine.loop;

import java.util.OptionalDouble;

/** What a running loop can see of the program around it. */
public interface Scope {
  /** The variable that counts the calls of {@code Math.random}. No program can spell it. */
  String RANDOM_CALLS = "<random calls>";

  /** Empty unless the variable exists and holds a number. */
  OptionalDouble number(String variable);

  boolean isWritable(String variable);

  void write(String variable, double value);

  /** Whether {@code Math.name} is still what the language says it is. */
  boolean hasOriginalMath(String name);
}
