package dev.fiberscope.reconciler;

import dev.fiberscope.reconciler.value.Thenable;
import dev.fiberscope.scheduler.Task;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One {@code createRoot}: a container, the tree that it shows, and the work that it has pending.
 */
public final class FiberRoot {
  final Object container;
  final RootOptions options;
  final RootLanes lanes;
  final LaneCauses causes = new LaneCauses();

  /** For each promise, the sets of lanes that will be pinged when it settles. */
  final Map<Thenable, Set<Integer>> pingCache = new HashMap<>();

  Fiber current;

  /** The Scheduler task that will work on it, and the lane that the task was chosen for. */
  @Nullable Task task;

  int taskLane;

  /** Its latest render, until that is committed or thrown away. */
  @Nullable Render render;

  /** Set while a finished render waits for a timer to commit it. */
  @Nullable Runnable cancelDelayedCommit;

  /** How many renders in a row have suspended with no boundary to show. */
  int shellSuspensions;

  boolean isUnmounted;

  FiberRoot(Reconciler react, Object container, RootOptions options, Fiber current) {
    this.container = container;
    this.options = options;
    this.current = current;
    this.lanes = new RootLanes(react, current.id());
    current.identity.stateNode = this;
  }

  int id() {
    return current.id();
  }
}
