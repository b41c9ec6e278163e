package dev.fiberscope.trace;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the reconciler does. Each {@code lanes} is a set as {@link Lane} defines it. */
public sealed interface ReactEvent extends Event {
  record RootCreated(FiberInfo root, String container) implements ReactEvent {}

  /** An update waits on a fiber. {@code change} is a short preview of its new state or action. */
  record UpdateQueued(int root, int fiber, int lanes, LaneSource source, String change)
      implements ReactEvent {}

  /** A setter was given the value that its state already has, so nothing is scheduled. */
  record UpdateDropped(int fiber, String change) implements ReactEvent {}

  /** A render passes over an update of another lane, which stays queued. */
  record UpdateSkipped(int fiber, int lanes, String change) implements ReactEvent {}

  record LanesChanged(int root, int pending, int suspended, int expired) implements ReactEvent {}

  /**
   * React has picked the root's next lanes and how to get the thread for them.
   *
   * @param priority null for sync work, which needs no Scheduler task
   * @param keptTask whether the task that it already had will do
   */
  record RootScheduled(
      int root, int lanes, EventPriority urgency, @Nullable Priority priority, boolean keptTask)
      implements ReactEvent {}

  /** A work loop starts: on a fresh work-in-progress tree, or {@code resumed} where it stopped. */
  record RenderStarted(int root, int lanes, RenderMode mode, boolean resumed)
      implements ReactEvent {}

  /** {@code beginWork}: the fiber is now {@code workInProgress}. */
  record WorkBegan(int fiber) implements ReactEvent {}

  /** The component's own code is about to run. */
  record ComponentCalled(int fiber, RenderReason reason) implements ReactEvent {}

  /** The component's own code has ended, leaving these props and hooks (or class state). */
  record ComponentReturned(
      int fiber,
      List<Inspected.Named> props,
      List<Inspected.Named> hooks,
      @Nullable Needless needless)
      implements ReactEvent {}

  /** StrictMode is about to repeat a call of an updater, an initialiser or the like. */
  record CalledTwice(int fiber) implements ReactEvent {}

  /**
   * This render hides the content of an Activity, or shows it again. The fiber is the content's.
   */
  record ActivityToggled(int fiber, boolean hidden) implements ReactEvent {}

  /** An element's props or a text's content are new or have changed. */
  record PropsChanged(int fiber, List<Inspected.Named> props) implements ReactEvent {}

  /** These are now the fiber's children in the work-in-progress tree. */
  record ChildrenReconciled(int fiber, List<FiberInfo> children) implements ReactEvent {}

  /** The fiber has nothing to do. Its children are visited only if they have work. */
  record BailedOut(int fiber, boolean childrenHaveWork) implements ReactEvent {}

  record WorkCompleted(int fiber) implements ReactEvent {}

  /** The fiber waits for a promise. The boundary is null if there is no Suspense above it. */
  record Suspended(int fiber, @Nullable Integer boundary) implements ReactEvent {}

  /** The fiber threw. The boundary is null if no error boundary catches it. */
  record Threw(int fiber, @Nullable Integer boundary, String error) implements ReactEvent {}

  /** A promise that suspended these lanes has settled. */
  record Pinged(int root, int lanes) implements ReactEvent {}

  /** The work loop gives up the thread, and {@code workInProgress} waits at {@code next}. */
  record RenderYielded(int root, int next) implements ReactEvent {}

  record RenderFinished(int root, Outcome outcome) implements ReactEvent {}

  /** A work-in-progress tree is thrown away without a commit. */
  record RenderDiscarded(int root, int lanes, Discard reason) implements ReactEvent {}

  record CommitStarted(int root, int lanes) implements ReactEvent {}

  record CommitPhaseEntered(int root, CommitPhase phase) implements ReactEvent {}

  /** The work-in-progress tree becomes the current tree. */
  record TreeSwapped(int root) implements ReactEvent {}

  /** An effect, its clean-up, a lifecycle method or a ref callback is about to run. */
  record EffectCalled(int fiber, Effect effect, boolean cleanup, EffectReason reason)
      implements ReactEvent {}

  /** Layout effects have run. {@code text} is what the container shows, cut at 80 characters. */
  record Committed(int root, String text) implements ReactEvent {}

  /** Why an update got its lane. */
  enum LaneSource {
    DISCRETE_EVENT,
    CONTINUOUS_EVENT,
    NO_EVENT,
    SCHEDULER_TASK,
    TRANSITION,
    DEFERRED_VALUE,
    FLUSH_SYNC,
    COMMIT,
    PASSIVE_EFFECT,
    EXTERNAL_STORE,
    OPTIMISTIC,
    PENDING_FLAG,
    RETRY,
    /** A retry before any data has come, to render the siblings that a fallback skipped. */
    PRERENDER,
    /** The content of a hidden Activity, which is put off until nothing else is left. */
    HIDDEN_CONTENT,
    RENDERING
  }

  /** Whether a render is time-sliced and, if not, why. */
  enum RenderMode {
    CONCURRENT,
    BLOCKING_LANE,
    EXPIRED_LANE,
    TASK_TIMED_OUT,
    RETRY_AFTER_ERROR,
    STORE_CHANGED,
    SLICING_OFF
  }

  /** Why a component runs. */
  enum RenderReason {
    MOUNT,
    STATE,
    PROPS,
    CONTEXT,
    RETRY,
    SET_STATE_WHILE_RENDERING,
    /** The second call that a development build makes. */
    STRICT_MODE
  }

  /** Why an effect runs or is cleaned up. */
  enum EffectReason {
    /** Its component has mounted, updated or unmounted. */
    RENDER,
    /** Its component is being hidden or revealed. */
    VISIBILITY,
    /** A development build is trying it a second time. */
    STRICT_MODE
  }

  /** How a render ends. */
  enum Outcome {
    COMPLETED,
    /** It has a fallback to commit. */
    SHOWS_FALLBACK,
    /** It is complete, but its commit is put off so that fallbacks do not flicker. */
    THROTTLED,
    /** Its fallback would hide content, so its commit is put off in case the data comes first. */
    DELAYS_FALLBACK,
    /** It cannot commit until a promise settles, so the old page stays. */
    WAITS_FOR_DATA,
    ERRORED
  }

  /** Why a render is thrown away. */
  enum Discard {
    INTERRUPTED,
    OTHER_ROOT,
    SUSPENDED,
    PINGED,
    ERRORED,
    STORE_CHANGED
  }

  /** The phases of a commit. Passive effects may run well after the others. */
  enum CommitPhase {
    BEFORE_MUTATION,
    MUTATION,
    LAYOUT,
    PASSIVE
  }

  /** What a commit calls. */
  enum Effect {
    INSERTION,
    LAYOUT,
    PASSIVE,
    LIFECYCLE,
    REF
  }
}
