package dev.fiberscope.reconciler.fiber;

import dev.fiberscope.reconciler.value.Context;
import dev.fiberscope.reconciler.value.ElementType;
import dev.fiberscope.reconciler.value.Value;
import dev.fiberscope.trace.Needless;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds out whether a component's call changed nothing, and what brought the call about. */
final class NeedlessRenders {
  /** The program has just built its output, so comparing all of it costs about as much again. */
  private static final int OUTPUT_VALUES = 100_000;

  /** One large input may be handed to each of thousands of components. */
  private static final int INPUT_VALUES = 500;

  private NeedlessRenders() {}

  static @Nullable Needless of(Fiber fiber, Value output) {
    Fiber current = fiber.alternate;
    if (current == null
        || current.output == null
        || current.memoizedProps == null
        || fiber.scope.isRevealing()
        || !output.isLike(current.output, OUTPUT_VALUES)) {
      return null;
    }
    List<String> copied = new ArrayList<>();
    List<String> changed = new ArrayList<>();
    for (String name : fiber.pendingProps.keys()) {
      Value now = fiber.pendingProps.get(name);
      Value before = current.props().get(name);
      if (!now.equals(before)) {
        (now.isLike(before, INPUT_VALUES) ? copied : changed).add(name);
      }
    }
    Needless.Cause cause = copied.isEmpty() ? Needless.Cause.PARENT : Needless.Cause.COPIED_PROP;
    Context context = current.dependencies.firstChanged(fiber.scope);
    if (!changed.isEmpty()) {
      cause = Needless.Cause.CHANGED_PROP;
    } else if (context != null) {
      cause =
          fiber.scope.valueOf(context).isLike(current.dependencies.valueOf(context), INPUT_VALUES)
              ? Needless.Cause.COPIED_CONTEXT
              : Needless.Cause.CHANGED_CONTEXT;
    } else if (Lanes.overlap(current.lanes, fiber.scope.lanes())) {
      cause = Needless.Cause.STATE;
    }
    return new Needless(
        cause,
        List.copyOf(changed.isEmpty() ? copied : changed),
        fiber.type instanceof ElementType.Memo
            || (fiber.type instanceof ElementType.ClassComponent
                && fiber.instance().get("isPureReactComponent").isTruthy())
            || (fiber.parent != null
                && fiber.parent.type instanceof ElementType.Memo memo
                && memo.inner().equals(fiber.type)));
  }
}
