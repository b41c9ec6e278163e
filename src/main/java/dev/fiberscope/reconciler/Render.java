package dev.fiberscope.reconciler;

import dev.fiberscope.reconciler.value.Value;
import dev.fiberscope.trace.Trace;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One attempt to render some lanes of a root, from its first fiber to its commit or its end. */
final class Render {
  /** How the attempt stands. */
  enum Status {
    IN_PROGRESS,
    COMPLETED,
    /** It has a fallback that hides nothing that was on the page. */
    SUSPENDED,
    /** It has a fallback that would hide content, and had better wait. */
    SUSPENDED_WITH_DELAY,
    /** It suspended with no boundary, so it has no tree to commit. */
    DID_NOT_COMPLETE,
    ERRORED,
    /** The root's own element could not be rendered. */
    FATAL
  }

  /** Why the work loop stopped at {@code workInProgress}. */
  enum Halt {
    ERROR,
    THROWN_PROMISE,
    /** The promise of a {@code use} may settle in a microtask, so the loop yields once to see. */
    JUST_USED,
    /** The loop does nothing until the promise settles. */
    WAITING_FOR_DATA,
    /** The loop has had its turn of waiting. */
    READY
  }

  final FiberRoot root;
  final Fiber tree;

  /** The lanes that it was started for, and those with the lanes entangled with them. */
  final int lanes;

  final int entangledLanes;

  @Nullable Fiber workInProgress;
  Status status = Status.IN_PROGRESS;
  @Nullable Halt halt;

  /** The error or the promise at which it halted. */
  @Nullable Value thrown;

  /** Whether it gave up the thread, and has yet to be resumed. */
  boolean didYield;

  /** Whether the props, state or context of {@code workInProgress} differ from the last render. */
  boolean didReceiveUpdate;

  int skippedLanes;
  int interleavedLanes;
  int pingedLanes;
  int deferredLane;
  int suspendedRetryLanes;
  boolean isPrerendering;
  boolean didSkipSiblings;
  boolean didAttachPingListener;

  final List<Value> errors = new ArrayList<>();

  /** The errors of an earlier attempt, which this one did not meet. */
  List<Value> recoveredErrors = List.of();

  /** The steps of the trace at which it started, and at which it last finished. */
  int startStep = Trace.NO_CAUSE;

  int finishStep = Trace.NO_CAUSE;

  private final Reconciler react;
  private boolean didSuspendInShell;

  Render(Reconciler react, FiberRoot root, int lanes) {
    this.react = react;
    this.root = root;
    this.lanes = lanes;
    this.entangledLanes =
        react.has(Behavior.ENTANGLES_AT_RENDER) ? root.lanes.withEntangled(lanes) : lanes;
    this.tree = root.current.createWorkInProgress(root.current.pendingProps);
    this.workInProgress = tree;
    this.isPrerendering = root.lanes.isPrerendering(lanes);
  }

  /** Its lanes as the trace shows them. */
  int shownLanes() {
    return lanes | (entangledLanes & root.lanes.pending);
  }

  boolean isOnly(int kind) {
    return Lanes.isSubset(lanes, kind);
  }

  boolean isWaitingForData() {
    return halt == Halt.WAITING_FOR_DATA;
  }

  /** Whether some update is known that a render of other lanes could get on with. */
  boolean hasOtherWork() {
    return Lanes.overlap(skippedLanes | interleavedLanes, Lanes.NON_IDLE);
  }

  /** The fiber keeps work in these lanes for another render. */
  void leaveForLater(Fiber fiber, int otherLanes) {
    fiber.lanes |= otherLanes;
    skippedLanes |= otherLanes;
  }

  void didSuspend() {
    if (status == Status.IN_PROGRESS) {
      status = Status.SUSPENDED;
    }
  }

  void didSuspendWithDelay() {
    status = Status.SUSPENDED_WITH_DELAY;
    if (hasOtherWork()) {
      suspendRoot(false);
    }
  }

  /** It suspended outside every boundary, which counts once for each render. */
  void didSuspendInShell() {
    root.shellSuspensions += didSuspendInShell ? 0 : 1;
    didSuspendInShell = true;
  }

  void didError(Value error) {
    errors.add(error);
    if (status != Status.SUSPENDED_WITH_DELAY) {
      status = Status.ERRORED;
    }
  }

  /** Its lanes wait for a ping, except those that were pinged or updated while it ran. */
  void suspendRoot(boolean triedWholeTree) {
    int waiting = react.has(Behavior.PRERENDERS_SIBLINGS) ? root.lanes.withEntangled(lanes) : lanes;
    root.lanes.markSuspended(
        waiting & ~pingedLanes & ~interleavedLanes, deferredLane, triedWholeTree);
  }
}
