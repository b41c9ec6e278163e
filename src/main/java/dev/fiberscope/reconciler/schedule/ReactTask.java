package dev.fiberscope.reconciler.schedule;

import dev.fiberscope.scheduler.TaskCallback;
import dev.fiberscope.trace.Callee;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A Scheduler task of React's own, which is its own continuation.
 *
 * @param work is told whether the task has timed out, and answers whether it has more to do
 */
public record ReactTask(Callee callee, Predicate<Boolean> work) implements TaskCallback {
  public static ReactTask once(Callee callee, Runnable work) {
    return new ReactTask(
        callee,
        _ -> {
          work.run();
          return false;
        });
  }

  @Override
  public @Nullable TaskCallback run(boolean didTimeout) {
    return work.test(didTimeout) ? this : null;
  }
}
