package dev.fiberscope.reconciler.schedule;

import dev.fiberscope.reconciler.fiber.ExecutionContext;
import dev.fiberscope.reconciler.fiber.LanePools;
import dev.fiberscope.reconciler.fiber.Lanes;
import dev.fiberscope.reconciler.renderer.Platform;
import dev.fiberscope.reconciler.version.Behavior;
import dev.fiberscope.reconciler.version.ReactVersion;
import dev.fiberscope.scheduler.Scheduler;
import dev.fiberscope.trace.ReactEvent.LaneSource;
import org.jspecify.annotations.Nullable;

/** Gives each update its lane, from where and when it is made. */
public final class UpdatePriority {
  /** A lane, with the reason for it. */
  public record Request(int lane, LaneSource source) {}

  private final ExecutionContext execution;
  private final ReactVersion version;
  private final Scheduler scheduler;
  private final Platform platform;
  private final LanePools lanePools;

  /** Set around an event's handlers, a commit or {@code flushSync}. */
  private @Nullable Request currentLane;

  private boolean isInTransition;

  /** All the transitions of one event share a lane. */
  private int eventTransitionLane;

  /** The lane of the async actions that are running, if any are. */
  private int actionLane;

  public UpdatePriority(
      ExecutionContext execution,
      ReactVersion version,
      Scheduler scheduler,
      Platform platform,
      LanePools lanePools) {
    this.execution = execution;
    this.version = version;
    this.scheduler = scheduler;
    this.platform = platform;
    this.lanePools = lanePools;
  }

  public Request requestUpdateLane() {
    if (execution.isRendering()) {
      return new Request(Lanes.mostUrgent(execution.render().lanes), LaneSource.RENDERING);
    }
    if (isInTransition) {
      boolean takesActionLane =
          actionLane != Lanes.NONE && !version.has(Behavior.EVENTS_JOIN_PENDING_ACTION);
      return new Request(
          takesActionLane ? actionLane : requestTransitionLane(), LaneSource.TRANSITION);
    }
    return currentLane != null ? currentLane : laneOfCurrentEvent();
  }

  private Request laneOfCurrentEvent() {
    return switch (platform.currentEvent()) {
      case NONE -> new Request(Lanes.DEFAULT, LaneSource.NO_EVENT);
      case DISCRETE -> new Request(Lanes.SYNC, LaneSource.DISCRETE_EVENT);
      case CONTINUOUS -> new Request(Lanes.INPUT_CONTINUOUS, LaneSource.CONTINUOUS_EVENT);
      case MESSAGE ->
          new Request(
              switch (scheduler.currentPriority()) {
                case IMMEDIATE -> Lanes.SYNC;
                case USER_BLOCKING -> Lanes.INPUT_CONTINUOUS;
                case NORMAL, LOW -> Lanes.DEFAULT;
                case IDLE -> Lanes.IDLE;
              },
              LaneSource.SCHEDULER_TASK);
    };
  }

  public int requestTransitionLane() {
    if (eventTransitionLane == Lanes.NONE) {
      boolean joinsAction =
          actionLane != Lanes.NONE && version.has(Behavior.EVENTS_JOIN_PENDING_ACTION);
      eventTransitionLane = joinsAction ? actionLane : lanePools.claimNextTransitionLane();
    }
    return eventTransitionLane;
  }

  public boolean didEventStartTransition() {
    return eventTransitionLane != Lanes.NONE;
  }

  /** The next transition belongs to another event, and gets a lane of its own. */
  void endEvent() {
    eventTransitionLane = Lanes.NONE;
  }

  public int actionLane() {
    return actionLane;
  }

  /** Async actions that overlap keep the lane of the first, until the last has ended. */
  public void setActionsRunning(boolean areRunning) {
    actionLane = areRunning ? requestTransitionLane() : Lanes.NONE;
  }

  public boolean isInTransition() {
    return isInTransition;
  }

  /** Updates that {@code work} makes take this lane, even inside a transition. */
  public void runWithLane(int lane, LaneSource source, Runnable work) {
    runIn(new Request(lane, source), false, work);
  }

  /** Updates that {@code work} makes go by the current event, as if React were not on the stack. */
  public void runWithLaneOfEvent(Runnable work) {
    runIn(null, false, work);
  }

  /** Updates that {@code work} makes outside a transition are at least continuous. */
  public void runAtLeastContinuous(Runnable work) {
    int lane =
        currentLane != null && currentLane.lane() == Lanes.SYNC
            ? Lanes.SYNC
            : Lanes.INPUT_CONTINUOUS;
    runIn(new Request(lane, LaneSource.PENDING_FLAG), isInTransition, work);
  }

  public void inTransition(Runnable work) {
    runIn(currentLane, true, work);
  }

  private void runIn(@Nullable Request request, boolean transition, Runnable work) {
    Request outerRequest = currentLane;
    boolean outerTransition = isInTransition;
    currentLane = request;
    isInTransition = transition;
    try {
      work.run();
    } finally {
      currentLane = outerRequest;
      isInTransition = outerTransition;
    }
  }
}
