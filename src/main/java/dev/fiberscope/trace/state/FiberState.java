package dev.fiberscope.trace.state;

import dev.fiberscope.trace.FiberInfo;
import dev.fiberscope.trace.Inspected;
import java.util.List;

/**
 * A fiber in one tree.
 *
 * @param render the {@link WorkInProgressTree#startedAt} of the render that {@code mark} and {@code
 *     complete} belong to
 * @param hidesContent whether it holds the content of a hidden Activity
 */
public record FiberState(
    List<FiberInfo> children,
    List<Inspected.Named> props,
    List<Inspected.Named> hooks,
    int render,
    Mark mark,
    boolean complete,
    boolean hidesContent) {
  /** A fiber that no render has reached. */
  public static final FiberState UNTOUCHED =
      new FiberState(List.of(), List.of(), List.of(), -1, Mark.NONE, false, false);

  /** What a render did with a fiber. */
  public enum Mark {
    NONE,
    BEGUN,
    /** Its component was called. */
    RENDERED,
    BAILED_OUT,
    SUSPENDED,
    THREW
  }

  FiberState marked(int inRender, Mark newMark, boolean isComplete) {
    return new FiberState(children, props, hooks, inRender, newMark, isComplete, hidesContent);
  }

  FiberState hiding(boolean hides) {
    return new FiberState(children, props, hooks, render, mark, complete, hides);
  }

  FiberState withChildren(List<FiberInfo> newChildren) {
    return new FiberState(newChildren, props, hooks, render, mark, complete, hidesContent);
  }

  FiberState withValues(List<Inspected.Named> newProps, List<Inspected.Named> newHooks) {
    return new FiberState(children, newProps, newHooks, render, mark, complete, hidesContent);
  }
}
