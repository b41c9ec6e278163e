package dev.fiberscope.reconciler;

import dev.fiberscope.trace.Priority;
import dev.fiberscope.trace.ReactEvent;
import dev.fiberscope.trace.ReactEvent.CommitPhase;
import dev.fiberscope.trace.ReactEvent.LaneSource;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The effects of {@code useEffect}. They get a Scheduler task of their own so that the browser can
 * paint first, but they run at once if another render is about to start.
 */
final class PassiveEffects {
  private record Pending(Render render, int commitStep) {}

  private final Reconciler react;
  private @Nullable Pending pending;

  PassiveEffects(Reconciler react) {
    this.react = react;
  }

  /** Returns whether the tree has any. */
  boolean scheduleIfAny(Render render) {
    int mask = Flags.PASSIVE_MASK;
    if (react.has(Behavior.VISIBILITY_IS_PASSIVE)) {
      mask |= Flags.VISIBILITY;
    }
    if (react.has(Behavior.FOLLOWS_TRANSITIONS_WITH_TASK)
        && !Lanes.overlap(render.lanes, Lanes.BLOCKING)) {
      mask |= Flags.PLACEMENT | Flags.UPDATE;
    }
    if (!render.tree.has(mask) && !render.tree.subtreeHas(mask)) {
      return false;
    }
    var task =
        ReactTask.once(
            react.callee(ReactFunction.FLUSH_PASSIVE_EFFECTS),
            () -> react.run(ReactFunction.FLUSH_PASSIVE_EFFECTS, this::runPending));
    react.scheduler.scheduleCallback(Priority.NORMAL, task, 0);
    return true;
  }

  void setPending(Render committed, int commitStep) {
    pending = new Pending(committed, commitStep);
  }

  /** Returns whether there were any to run. */
  boolean flush() {
    if (pending == null) {
      return false;
    }
    react.run(ReactFunction.FLUSH_PASSIVE_EFFECTS, this::runPending);
    return true;
  }

  private void runPending() {
    if (pending == null) {
      return;
    }
    Render render = pending.render;
    react.commits.enterPhase(render.root, CommitPhase.PASSIVE, pending.commitStep);
    pending = null;
    int lane = Lanes.overlap(render.lanes, Lanes.NON_IDLE) ? Lanes.DEFAULT : Lanes.IDLE;
    react.priority.impose(
        lane,
        LaneSource.PASSIVE_EFFECT,
        () ->
            react.commits.runEffects(
                () -> {
                  cleanUp(render.tree);
                  create(render.tree);
                }));
    react.roots.flushSyncWork();
  }

  private void cleanUp(Fiber fiber) {
    fiber.deletions.forEach(deleted -> unmount(deleted, fiber));
    fiber.deletions = List.of();
    if (fiber.subtreeHas(Flags.PASSIVE_MASK)) {
      fiber.forEachChild(this::cleanUp);
    }
    if (fiber.has(Flags.PASSIVE)) {
      react.effectCalls.destroyChanged(fiber, ReactEvent.Effect.PASSIVE);
    }
  }

  private void unmount(Fiber fiber, Fiber mountedAncestor) {
    react.effectCalls.destroy(
        fiber, mountedAncestor, effect -> effect.kind() == ReactEvent.Effect.PASSIVE);
    fiber.forEachChild(child -> unmount(child, mountedAncestor));
    if (fiber.alternate != null) {
      fiber.alternate.alternate = null;
      fiber.alternate = null;
    }
  }

  private void create(Fiber fiber) {
    if (fiber.subtreeHas(Flags.PASSIVE)) {
      fiber.forEachChild(this::create);
    }
    if (fiber.has(Flags.PASSIVE)) {
      react.effectCalls.create(fiber, ReactEvent.Effect.PASSIVE, false);
    }
  }
}
