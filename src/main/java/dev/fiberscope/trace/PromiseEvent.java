package dev.fiberscope.trace;

import org.jspecify.annotations.Nullable;

/**
 * What happens to promises, which are numbered from 1 in the order of their making. These steps
 * stand between the others and change nothing about them, so limits and anchors do not count them.
 * The jobs of the reactions that one of them sets off are added in the steps right after it.
 */
public sealed interface PromiseEvent extends Event {
  /** Stands for a promise that is not followed, or for none. */
  int NONE = 0;

  /** Promises that are made after this many are not followed, so that a huge run stays fast. */
  int MOST_FOLLOWED = 30_000;

  int promise();

  /** A pending promise, with the code that stands for it, such as {@code fetch('/user')}. */
  record Made(int promise, String maker) implements PromiseEvent {}

  /**
   * The promise gets a reaction.
   *
   * @param callback the handler, or the function that awaits
   * @param target the promise that the reaction leads to. A role that chains makes it in this step.
   */
  record Subscribed(int promise, Role role, @Nullable Callee callback, int target)
      implements PromiseEvent {}

  /**
   * The promise is resolved with another, or with some other thenable, and will end as that does.
   */
  record Adopted(int promise, int other) implements PromiseEvent {}

  record Settled(int promise, boolean rejected, String value) implements PromiseEvent {}

  /** What a reaction is for. */
  enum Role {
    THEN,
    CATCH,
    FINALLY,
    AWAIT,
    /** It reports to {@code Promise.all} or the like. */
    COMBINE,
    /** It settles a promise that has adopted this one. */
    FOLLOW;

    /** Whether it returns a new promise. */
    public boolean chains() {
      return this == THEN || this == CATCH || this == FINALLY;
    }
  }
}
