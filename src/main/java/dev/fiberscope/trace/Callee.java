package dev.fiberscope.trace;

import org.jspecify.annotations.Nullable;

/**
 * A function, as it is shown on the stack, in a task or in a queue.
 *
 * @param name empty for an anonymous function
 * @param knownAs the name in React 19.0-rc, which differs from {@code name} only where the running
 *     version calls the function something else
 * @param place where the user defined it
 */
public record Callee(Origin origin, String name, String knownAs, @Nullable Place place) {
  /** Whose code a function is. */
  public enum Origin {
    USER,
    /** A package from {@code node_modules}, whose name stands for all its functions. */
    LIBRARY,
    REACT,
    SCHEDULER,
    HOST
  }

  public static Callee user(String name, @Nullable Place place) {
    return new Callee(Origin.USER, name, name, place);
  }

  public static Callee library(String name) {
    return new Callee(Origin.LIBRARY, name, name, null);
  }

  public static Callee react(String name) {
    return new Callee(Origin.REACT, name, name, null);
  }

  public static Callee scheduler(String name) {
    return new Callee(Origin.SCHEDULER, name, name, null);
  }

  public static Callee host(String name) {
    return new Callee(Origin.HOST, name, name, null);
  }

  /** The same function under another version's name. */
  public Callee renamed(String newName) {
    return new Callee(origin, newName, knownAs, place);
  }

  public boolean isRenamed() {
    return !name.equals(knownAs);
  }
}
