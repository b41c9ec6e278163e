package dev.fiberscope.reconciler;

import dev.fiberscope.trace.ReactEvent.LaneSource;
import org.jspecify.annotations.Nullable;

/** Gives each update its lane, from where and when it is made. */
final class UpdatePriority {
  /** A lane, with the reason for it. */
  record Request(int lane, LaneSource source) {}

  final LanePool transitionLanes;
  final LanePool deferredLanes;
  final LanePool retryLanes;

  private final Reconciler react;
  private @Nullable Request imposed;
  private boolean isInTransition;

  /** All the transitions of one event share a lane. */
  private int eventTransitionLane;

  UpdatePriority(Reconciler react) {
    this.react = react;
    ReactVersion.LaneCounts counts = react.version.lanes();
    transitionLanes = new LanePool(Lanes.TRANSITIONS, 0, counts.transitions());
    deferredLanes =
        counts.deferred() == 0
            ? transitionLanes
            : new LanePool(Lanes.TRANSITIONS, counts.transitions(), counts.deferred());
    retryLanes = new LanePool(Lanes.RETRIES, 0, counts.retries());
  }

  Request requestUpdateLane() {
    if (react.workLoop.isRendering) {
      return new Request(Lanes.mostUrgent(react.render().lanes), LaneSource.RENDERING);
    }
    if (isInTransition) {
      boolean takesActionLane =
          react.actions.lane != Lanes.NONE && !react.has(Behavior.EVENTS_JOIN_PENDING_ACTION);
      return new Request(
          takesActionLane ? react.actions.lane : requestTransitionLane(), LaneSource.TRANSITION);
    }
    return imposed != null ? imposed : laneOfCurrentEvent();
  }

  private Request laneOfCurrentEvent() {
    return switch (react.platform.currentEvent()) {
      case NONE -> new Request(Lanes.DEFAULT, LaneSource.NO_EVENT);
      case DISCRETE -> new Request(Lanes.SYNC, LaneSource.DISCRETE_EVENT);
      case CONTINUOUS -> new Request(Lanes.INPUT_CONTINUOUS, LaneSource.CONTINUOUS_EVENT);
      case MESSAGE ->
          new Request(
              switch (react.scheduler.currentPriority()) {
                case IMMEDIATE -> Lanes.SYNC;
                case USER_BLOCKING -> Lanes.INPUT_CONTINUOUS;
                case NORMAL, LOW -> Lanes.DEFAULT;
                case IDLE -> Lanes.IDLE;
              },
              LaneSource.SCHEDULER_TASK);
    };
  }

  int requestTransitionLane() {
    if (eventTransitionLane == Lanes.NONE) {
      boolean joinsAction =
          react.actions.lane != Lanes.NONE && react.has(Behavior.EVENTS_JOIN_PENDING_ACTION);
      eventTransitionLane = joinsAction ? react.actions.lane : transitionLanes.claim();
    }
    return eventTransitionLane;
  }

  boolean didEventStartTransition() {
    return eventTransitionLane != Lanes.NONE;
  }

  /** The next transition belongs to another event, and gets a lane of its own. */
  void endEvent() {
    eventTransitionLane = Lanes.NONE;
  }

  /** The lanes that a setter can be given, as against those that React spawns itself. */
  int updateLanes() {
    return Lanes.BLOCKING | transitionLanes.all;
  }

  /** The lanes that a Scheduler task renders without yielding. */
  int unslicedLanes() {
    return react.has(Behavior.NEVER_SLICES_SYNC_LANE)
        ? Lanes.BLOCKING
        : Lanes.BLOCKING & ~Lanes.SYNC;
  }

  boolean isInTransition() {
    return isInTransition;
  }

  /** Updates that {@code work} makes take this lane, even inside a transition. */
  void impose(int lane, LaneSource source, Runnable work) {
    runIn(new Request(lane, source), false, work);
  }

  /** Updates that {@code work} makes outside a transition are at least continuous. */
  void hurry(Runnable work) {
    int lane =
        imposed != null && imposed.lane() == Lanes.SYNC ? Lanes.SYNC : Lanes.INPUT_CONTINUOUS;
    runIn(new Request(lane, LaneSource.PENDING_FLAG), isInTransition, work);
  }

  void inTransition(Runnable work) {
    runIn(imposed, true, work);
  }

  private void runIn(@Nullable Request request, boolean transition, Runnable work) {
    Request outerRequest = imposed;
    boolean outerTransition = isInTransition;
    imposed = request;
    isInTransition = transition;
    try {
      work.run();
    } finally {
      imposed = outerRequest;
      isInTransition = outerTransition;
    }
  }
}
