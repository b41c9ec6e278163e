package dev.fiberscope.trace;

import java.util.List;

/**
 * Why a component was called again, only to return what it had returned before.
 *
 * @param props the names of those to blame, if any are
 * @param memoized whether the component is wrapped in {@code memo}
 */
public record Needless(Cause cause, List<String> props, boolean memoized) {
  /** A value is copied if it is a new object or function that is just like the old one. */
  public enum Cause {
    PARENT,
    COPIED_PROP,
    CHANGED_PROP,
    COPIED_CONTEXT,
    CHANGED_CONTEXT,
    STATE
  }
}
