package dev.fiberscope.reconciler.fiber;

import dev.fiberscope.reconciler.value.Value;
import dev.fiberscope.trace.ReactEvent;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What one hook call leaves on its fiber. A hook is known only by its place in the list. */
public interface Hook {
  record State(QueuedState state, Value dispatch) implements Hook {}

  /** A value that lasts until {@code dependencies} change; with none, it is made each time. */
  record Memo(Value value, @Nullable List<Value> dependencies) implements Hook {}

  /** What an effect returned when it last ran, until that is called. */
  final class Cleanup {
    public @Nullable Value destroy;

    public Cleanup copy() {
      var copy = new Cleanup();
      copy.destroy = destroy;
      return copy;
    }
  }

  /** {@code fires} if this render's commit should run it. */
  record Effect(
      ReactEvent.Effect kind,
      Supplier<Value> create,
      Cleanup cleanup,
      @Nullable List<Value> dependencies,
      boolean fires)
      implements Hook {}

  static @Nullable List<Value> dependenciesOf(Value list) {
    return list.isNullish()
        ? null
        : list.isObject() && !list.get("length").isUndefined() ? list.elements() : List.of();
  }

  /** As in React, lists of different lengths are compared as far as the shorter goes. */
  static boolean areSame(@Nullable List<Value> before, @Nullable List<Value> now) {
    if (before == null || now == null) {
      return false;
    }
    int shared = Math.min(before.size(), now.size());
    return before.subList(0, shared).equals(now.subList(0, shared));
  }
}
