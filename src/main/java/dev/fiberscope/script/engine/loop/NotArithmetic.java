package dev.fiberscope.script.engine.loop;

/** Code does more than a compiled loop can, so the interpreter must run it. */
final class NotArithmetic extends RuntimeException {
  NotArithmetic() {
    super(null, null, false, false);
  }

  static void unless(boolean compilable) {
    if (!compilable) {
      throw new NotArithmetic();
    }
  }
}
