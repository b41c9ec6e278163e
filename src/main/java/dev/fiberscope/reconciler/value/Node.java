package dev.fiberscope.reconciler.value;

import org.jspecify.annotations.Nullable;

/** A child, as a component returns it or as it stands in {@code props.children}. */
public sealed interface Node {
  /** Null, undefined, a boolean or an empty string. */
  record Empty() implements Node {}

  /** {@code text} is a string, even where the child was a number. */
  record Text(Value text) implements Node {}

  /** A fragment and a portal have their children as their {@code props}. */
  record Element(ElementType type, @Nullable String key, @Nullable Value ref, Value props)
      implements Node {}

  /**
   * An array or another iterable. It {@code needsKeys} unless its items were written one by one.
   */
  record Many(Value children, boolean needsKeys) implements Node {}

  /** A promise or a context, which stands for its value. */
  record Usable(Value usable) implements Node {}

  /** Any other object. */
  record Invalid(String description) implements Node {}
}
