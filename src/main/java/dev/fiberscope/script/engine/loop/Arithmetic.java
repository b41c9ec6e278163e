package dev.fiberscope.script.engine.loop;

import com.oracle.truffle.js.runtime.JSRuntime;
import java.util.Set;

/** The operations of compiled loops that Java does otherwise than JavaScript, or more slowly. */
public final class Arithmetic {
  /** The functions of {@code Math} that are no single instruction, and so have a price. */
  public static final Set<String> SLOW_MATH =
      Set.of("atan", "atan2", "cbrt", "cos", "exp", "hypot", "log", "pow", "sin", "tan");

  private Arithmetic() {}

  /** The number that {@code Math.random} gives at its nth call in any run (SplitMix64). */
  public static double random(double call) {
    long bits = ((long) call + 1) * 0x9e3779b97f4a7c15L;
    bits = (bits ^ (bits >>> 30)) * 0xbf58476d1ce4e5b9L;
    bits = (bits ^ (bits >>> 27)) * 0x94d049bb133111ebL;
    return ((bits ^ (bits >>> 31)) >>> 11) * 0x1p-53;
  }

  static double mod(double a, double b) {
    long wholeA = (long) a;
    long wholeB = (long) b;
    boolean whole = a > 0 && b > 0 && a < 0x1p53 && b < 0x1p53 && wholeA == a && wholeB == b;
    return whole ? (double) (wholeA % wholeB) : a % b;
  }

  static double round(double a) {
    return Math.abs(a) < 0x1p52 ? Math.copySign((double) Math.round(a), a) : a;
  }

  static double trunc(double a) {
    return a < 0 ? Math.ceil(a) : Math.floor(a);
  }

  static double and(double a, double b) {
    return int32(a) & int32(b);
  }

  static double or(double a, double b) {
    return int32(a) | int32(b);
  }

  static double xor(double a, double b) {
    return int32(a) ^ int32(b);
  }

  static double shiftLeft(double a, double b) {
    return int32(a) << int32(b);
  }

  static double shiftRight(double a, double b) {
    return int32(a) >> int32(b);
  }

  static double shiftUnsigned(double a, double b) {
    return (double) Integer.toUnsignedLong(int32(a) >>> int32(b));
  }

  /** How often a counter can surely go up by one before it passes a bound. */
  static double turnsBetween(double counter, double bound) {
    boolean exact = counter == Math.rint(counter) && counter > -0x1p52 && bound < 0x1p52;
    return exact && counter < bound ? Math.floor(bound) - counter : 0;
  }

  static boolean isTruthy(double a) {
    return a != 0 && !Double.isNaN(a);
  }

  private static int int32(double a) {
    return Math.abs(a) < 0x1p63 ? (int) (long) a : JSRuntime.toInt32(a);
  }
}
