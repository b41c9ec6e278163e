package dev.fiberscope.reconciler;

import dev.fiberscope.reconciler.value.ReactError;
import dev.fiberscope.trace.ReactEvent.Discard;
import dev.fiberscope.trace.ReactEvent.LaneSource;
import dev.fiberscope.trace.ReactEvent.UpdateDropped;
import dev.fiberscope.trace.ReactEvent.UpdateQueued;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The way of an update from its fiber to the root's schedule. */
final class Updates {
  /** A render that set state in its own commit this many times in a row is taken to be a loop. */
  private static final int NESTED_UPDATE_LIMIT = 50;

  private record Held(Fiber fiber, @Nullable UpdateQueue queue, Update update, int lane) {}

  private final Reconciler react;

  /** Updates wait here while a render is under way, so that it sees all of an event or none. */
  private final List<Held> held = new ArrayList<>();

  /** The lanes of held updates that the fibers above them do not show yet. */
  int unmarkedLanes;

  /** Whether the latest render, or its commit, has itself made an update. */
  boolean didUpdateWhileWorking;

  private int nestedUpdates;
  private @Nullable FiberRoot rootWithNestedUpdates;

  Updates(Reconciler react) {
    this.react = react;
  }

  /** Queues an update and has its root scheduled. With no queue, it only renders the fiber. */
  void dispatch(Fiber fiber, @Nullable UpdateQueue queue, Update update, LaneSource source) {
    hold(fiber, queue, update);
    schedule(fiber, queue, update, source);
  }

  /** {@link #dispatch} for a class or a root, whose update during a render joins that render. */
  void dispatchToQueue(Fiber fiber, Update update, LaneSource source) {
    UpdateQueue queue = fiber.queuedState().queue;
    if (react.workLoop.isRendering) {
      queue.add(update);
      markUpdateLaneFromFiberToRoot(fiber, update.lane);
    } else {
      hold(fiber, queue, update);
    }
    schedule(fiber, queue, update, source);
  }

  /** Asks for a render on React's own behalf, which leaves a render under way as it is. */
  void request(Fiber fiber, @Nullable UpdateQueue queue, Update update, LaneSource source) {
    hold(fiber, queue, update);
    FiberRoot root = fiber.root();
    if (root != null) {
      announce(root, fiber, update.lane, source, update.change);
      double eventTime = react.roots.eventTime();
      root.lanes.markUpdated(update.lane, eventTime);
      react.roots.ensureRootIsScheduled(root, eventTime);
    }
  }

  /** Keeps an update that changes nothing now, since it may once skipped ones are applied. */
  void keepWithoutRendering(Fiber fiber, UpdateQueue queue, Update update) {
    react.recorder.record(new UpdateDropped(fiber.id(), update.change));
    held.add(new Held(fiber, queue, update, Lanes.NONE));
    if (!react.has(Behavior.MARKS_ANCESTORS_LATE)) {
      queue.interleavedLanes |= update.lane;
    } else if (react.workLoop.render == null) {
      finishQueueing();
    }
  }

  /** Records that the fiber has work in this lane, as the cause of the render that will do it. */
  void announce(FiberRoot root, Fiber fiber, int lane, LaneSource source, String change) {
    var queued = new UpdateQueued(root.id(), fiber.id(), lane, source, change);
    int step = react.recorder.record(queued);
    fiber.identity.causes.note(lane, step);
    int waiting = root.lanes.pending & ~root.lanes.suspended;
    root.causes.note(lane & ~(root.render == null ? waiting : waiting & ~root.render.lanes), step);
    if (!react.workLoop.isRendering) {
      react.recorder.follow(step);
    }
  }

  /** Lets the held updates into their queues, between renders. */
  void finishQueueing() {
    for (Held each : held) {
      if (each.queue != null) {
        each.queue.add(each.update);
        each.queue.interleavedLanes = Lanes.NONE;
      }
      if (react.has(Behavior.MARKS_ANCESTORS_LATE)
          && each.lane != Lanes.NONE
          && markUpdateLaneFromFiberToRoot(each.fiber, each.lane)) {
        FiberRoot root = each.fiber.root();
        if (root != null) {
          root.lanes.holdHidden(each.update);
        }
      }
    }
    held.clear();
    unmarkedLanes = Lanes.NONE;
  }

  private void hold(Fiber fiber, @Nullable UpdateQueue queue, Update update) {
    held.add(new Held(fiber, queue, update, update.lane));
    if (react.has(Behavior.MARKS_ANCESTORS_LATE)) {
      unmarkedLanes |= update.lane;
      fiber.markLanes(update.lane);
    } else {
      markUpdateLaneFromFiberToRoot(fiber, update.lane);
      if (queue != null) {
        queue.interleavedLanes |= update.lane;
      }
    }
  }

  /** Leaves a trail by which a render finds the fiber. Returns whether the fiber is hidden. */
  private static boolean markUpdateLaneFromFiberToRoot(Fiber fiber, int lane) {
    fiber.markLanes(lane);
    boolean isHidden = false;
    for (Fiber above = fiber.parent; above != null; above = above.parent) {
      above.markChildLanes(lane);
      isHidden |= above.identity.isHidden;
    }
    return isHidden;
  }

  private void schedule(
      Fiber fiber, @Nullable UpdateQueue queue, Update update, LaneSource source) {
    throwIfLooping();
    FiberRoot root = fiber.root();
    if (root == null) {
      return;
    }
    announce(root, fiber, update.lane, source, update.change);
    react.run(
        ReactFunction.SCHEDULE_UPDATE_ON_FIBER,
        () -> scheduleUpdateOnFiber(root, update.lane, source));
    if (queue != null && Lanes.overlap(update.lane, Lanes.TRANSITIONS)) {
      queue.transitionLanes = (queue.transitionLanes & root.lanes.pending) | update.lane;
      root.lanes.markEntangled(queue.transitionLanes);
    }
  }

  private void scheduleUpdateOnFiber(FiberRoot root, int lane, LaneSource source) {
    Render render = react.workLoop.renderOf(root);
    if (render != null && render.isWaitingForData()) {
      react.workLoop.abandon(render, Discard.INTERRUPTED);
      render = null;
    }
    // A store's change is no event, so later updates do not count as having waited since then.
    double eventTime =
        source == LaneSource.EXTERNAL_STORE ? RootLanes.NO_TIME : react.roots.eventTime();
    root.lanes.markUpdated(lane, eventTime);
    didUpdateWhileWorking |= react.isWorking();
    if (render != null) {
      if (react.workLoop.isRendering) {
        return;
      }
      render.interleavedLanes |= lane;
      if (render.status == Render.Status.SUSPENDED_WITH_DELAY) {
        // That render cannot commit, so it should not hold this update up.
        render.suspendRoot(false);
      }
    }
    react.roots.ensureRootIsScheduled(root, eventTime);
  }

  /** Where any lane counts towards the loop limit, a ping is checked like an update. */
  void countPing() {
    if (react.has(Behavior.COUNTS_ANY_LANE_AS_NESTED)) {
      didUpdateWhileWorking |= react.isWorking();
      throwIfLooping();
    }
  }

  private void throwIfLooping() {
    if (nestedUpdates > NESTED_UPDATE_LIMIT) {
      nestedUpdates = 0;
      rootWithNestedUpdates = null;
      throw react.values.exception(ReactError.MAXIMUM_UPDATE_DEPTH);
    }
  }

  /** Counts the commits in a row that left urgent work behind on the same root. */
  void countNestedUpdates(FiberRoot root, int committedLanes) {
    boolean isNested =
        react.has(Behavior.BATCHES_URGENT_LANES)
            ? Lanes.overlap(committedLanes, react.priority.updateLanes())
                && Lanes.overlap(root.lanes.pending, Lanes.BLOCKING)
            : Lanes.overlap(root.lanes.pending, Lanes.SYNC);
    isNested |= didUpdateWhileWorking && react.has(Behavior.COUNTS_ANY_LANE_AS_NESTED);
    nestedUpdates = isNested && root == rootWithNestedUpdates ? nestedUpdates + 1 : 0;
    if (isNested || react.has(Behavior.RESTARTS_NESTED_COUNT)) {
      rootWithNestedUpdates = isNested ? root : null;
    }
  }
}
