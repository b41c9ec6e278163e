package dev.fiberscope.script.engine;

import dev.fiberscope.script.RunAbort;
import org.jspecify.annotations.Nullable;

/** The limits that every JavaScript engine has. A program can catch the errors that they throw. */
final class EngineLimits {
  /** About as deep as V8 lets a small function recurse. */
  static final int MAX_DEPTH = 10_000;

  /** As in V8. */
  static final int MAX_STRING_LENGTH = 536_870_888;

  static final String STACK_OVERFLOW = "Maximum call stack size exceeded";

  private EngineLimits() {}

  /** The stop that names the limit behind an uncaught error; null for any other error. */
  static @Nullable RunAbort reachedBy(String error) {
    return switch (error) {
      case "RangeError: " + STACK_OVERFLOW -> RunAbort.limit("limit.stack", MAX_DEPTH);
      case "RangeError: Invalid string length" -> RunAbort.limit("limit.string", MAX_STRING_LENGTH);
      case "RangeError: Maximum BigInt size exceeded" -> new RunAbort("limit.bigInt");
      default -> null;
    };
  }
}
