package dev.fiberscope.reconciler.value;

import dev.fiberscope.trace.Inspected;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A value of the program. Two are equal when {@code Object.is} says so. */
public interface Value {
  boolean isUndefined();

  boolean isNullish();

  boolean isTruthy();

  boolean isObject();

  boolean isFunction();

  /** As {@code value?.[name]}. */
  Value get(String name);

  void set(String name, Value value);

  List<String> keys();

  /** As {@code [...value]}. */
  List<Value> elements();

  Value call(Value... arguments);

  Value apply(Value self, Value... arguments);

  Value construct(Value... arguments);

  /** What it means as a child. */
  Node asNode();

  /** What it means as the type of an element. */
  ElementType asType();

  @Nullable Context asContext();

  @Nullable Thenable asThenable();

  /** What to throw so that the program sees this value thrown. */
  RuntimeException asException();

  /** A frozen picture of it, made without running any of the program's code. */
  Inspected inspect();

  /** One line, made without running any of the program's code. */
  String preview();

  /**
   * Whether another differs only in having been made apart, as far as {@code most} of the values in
   * them show. This runs none of the program's code.
   */
  default boolean isLike(Value other, int most) {
    return equals(other);
  }

  default boolean hasMethod(String name) {
    return get(name).isFunction();
  }

  default Value invoke(String method, Value... arguments) {
    return get(method).apply(this, arguments);
  }

  /** Whether both have the same keys with the same values. */
  default boolean shallowEquals(Value other) {
    if (equals(other)) {
      return true;
    }
    if (!isObject() || !other.isObject()) {
      return false;
    }
    List<String> names = keys();
    List<String> otherNames = other.keys();
    return names.size() == otherNames.size()
        && (names.equals(otherNames) || Set.copyOf(otherNames).containsAll(names))
        && names.stream().allMatch(name -> get(name).equals(other.get(name)));
  }
}
