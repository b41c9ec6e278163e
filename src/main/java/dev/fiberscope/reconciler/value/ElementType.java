package dev.fiberscope.reconciler.value;

import org.jspecify.annotations.Nullable;

/** What an element, and so a fiber, is. A fiber is kept only for an element of an equal type. */
public sealed interface ElementType {
  /** The types that carry nothing of their own. */
  enum Builtin implements ElementType {
    ROOT,
    TEXT,
    FRAGMENT,
    STRICT_MODE,
    PROFILER,
    SUSPENSE,
    ACTIVITY,
    /** Holds the content of a Suspense or an Activity, so that it can be hidden and kept. */
    OFFSCREEN
  }

  record Host(String tag) implements ElementType {}

  record Portal(Object container) implements ElementType {}

  /**
   * A function component.
   *
   * @param declared the function itself, or what {@code forwardRef} made of it
   */
  record FunctionComponent(Value declared, Value render, String name) implements ElementType {
    public boolean forwardsRef() {
      return !declared.equals(render);
    }
  }

  record ClassComponent(Value constructor, String name) implements ElementType {}

  /** {@code compare} is nullish unless the program gave its own. */
  record Memo(Value declared, ElementType inner, Value compare) implements ElementType {
    /** The function of a memo that needs no second fiber for it. */
    public @Nullable FunctionComponent simple() {
      return compare.isNullish()
              && inner instanceof FunctionComponent function
              && !function.forwardsRef()
              && function.render().get("defaultProps").isUndefined()
          ? function
          : null;
    }
  }

  record Lazy(Value declared, Value load) implements ElementType {}

  record Provider(Context context) implements ElementType {}

  record Consumer(Context context) implements ElementType {}

  record Invalid(String description) implements ElementType {}
}
