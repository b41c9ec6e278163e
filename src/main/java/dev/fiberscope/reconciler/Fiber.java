package dev.fiberscope.reconciler;

import static java.util.Objects.requireNonNull;

import dev.fiberscope.reconciler.value.ElementType;
import dev.fiberscope.reconciler.value.Thenable;
import dev.fiberscope.reconciler.value.Value;
import dev.fiberscope.trace.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One unit of work: a place in the tree. There are at most two for each place, the current one and
 * its alternate, and a render works on the alternate so that it can be thrown away.
 */
final class Fiber {
  final FiberIdentity identity;
  final ElementType elementType;

  /** The same as {@link #elementType}, except that a lazy type gives way to what it loaded. */
  ElementType type;

  @Nullable Fiber alternate;
  @Nullable Fiber parent;
  @Nullable Fiber child;
  @Nullable Fiber sibling;
  int index;

  Value pendingProps;
  @Nullable Value memoizedProps;
  @Nullable Value ref;

  /** The lanes in which this fiber has work, and those in which its descendants have. */
  int lanes;

  int childLanes;

  int flags;
  int subtreeFlags;
  List<Fiber> deletions = List.of();

  List<@Nullable Hook> hooks = List.of();
  Effects effects = Effects.NONE;

  /** The state of a class, or the element of a root. */
  @Nullable QueuedState state;

  /** Callbacks of the updates to {@link #state} that this render applied. */
  List<Runnable> callbacks = List.of();

  Dependencies dependencies = Dependencies.NONE;

  /** The context value that it gives to its descendants. */
  @Nullable Value provided;

  /** Whether a Suspense fiber shows its fallback, or an Offscreen fiber hides its content. */
  boolean isSuspended;

  /** For a hidden Offscreen fiber: the lanes whose updates its content has yet to apply. */
  int baseLanes;

  /** For a Suspense fiber: the promises after which it should try its content again. */
  List<Thenable> retryQueue = List.of();

  /** The promises that it already listens to. An alternate shares it only if made after it. */
  @Nullable Set<Thenable> retryCache;

  /** What its children inherit in the render that is under way. */
  Scope scope = Scope.NONE;

  /** This provider and those above it have had their consumers below this fiber marked already. */
  @Nullable Fiber propagated;

  /** The step of the trace at which work on it last began. */
  int begunAt = Trace.NO_CAUSE;

  /** The step of the trace that gave its children their props. */
  int cause = Trace.NO_CAUSE;

  Fiber(FiberIdentity identity, ElementType elementType, Value pendingProps) {
    this.identity = identity;
    this.elementType = elementType;
    this.type = elementType;
    this.pendingProps = pendingProps;
  }

  /** The alternate of this current fiber, made ready to be rendered with these props. */
  Fiber createWorkInProgress(Value props) {
    Fiber work = alternate;
    if (work == null) {
      work = new Fiber(identity, elementType, props);
      work.alternate = this;
      work.retryCache = retryCache;
      alternate = work;
    }
    work.pendingProps = props;
    work.flags = 0;
    work.sibling = sibling;
    work.index = index;
    work.ref = ref;
    work.startFrom(this);
    return work;
  }

  /** Forgets an attempt to render this fiber, but not its place among its siblings. */
  void resetWorkInProgress() {
    flags &= Flags.PLACEMENT;
    if (alternate == null) {
      identity.stateNode = null;
    }
    startFrom(alternate != null ? alternate : new Fiber(identity, elementType, pendingProps));
  }

  private void startFrom(Fiber current) {
    subtreeFlags = 0;
    deletions = List.of();
    callbacks = List.of();
    retryQueue = List.of();
    type = current.type;
    lanes = current.lanes;
    childLanes = current.childLanes;
    child = current.child;
    memoizedProps = current.memoizedProps;
    hooks = current.hooks;
    effects = current.effects;
    state = current.state == null ? null : current.state.copy();
    dependencies = current.dependencies;
    provided = current.provided;
    isSuspended = current.isSuspended;
    baseLanes = current.baseLanes;
  }

  int id() {
    return identity.info.id();
  }

  @Nullable String key() {
    return identity.info.key();
  }

  /** The props of its last finished {@code beginWork}. */
  Value props() {
    return requireNonNull(memoizedProps);
  }

  QueuedState queuedState() {
    return requireNonNull(state);
  }

  Object node() {
    return requireNonNull(identity.stateNode);
  }

  /** The instance of a class component. */
  Value instance() {
    return (Value) node();
  }

  /** Whether it has a node of its own on the page. */
  boolean isHost() {
    return type instanceof ElementType.Host || type == ElementType.Builtin.TEXT;
  }

  /** Whether it has a node, and that node stands where the fiber does. */
  boolean isHostInPlace() {
    return isHost() && !identity.isHoisted;
  }

  boolean isInsideSvg() {
    for (Fiber above = parent; above != null; above = above.parent) {
      if (above.type instanceof ElementType.Host(String tag)
          && (tag.equals("svg") || tag.equals("foreignObject"))) {
        return tag.equals("svg");
      }
    }
    return false;
  }

  boolean isHiddenContent() {
    return type == ElementType.Builtin.OFFSCREEN && isSuspended;
  }

  /** Whether it is a boundary's content, which this commit hides or reveals. */
  boolean isToggledContent() {
    return type == ElementType.Builtin.OFFSCREEN && has(Flags.VISIBILITY);
  }

  boolean has(int someFlags) {
    return (flags & someFlags) != 0;
  }

  boolean subtreeHas(int someFlags) {
    return (subtreeFlags & someFlags) != 0;
  }

  /** Marks work on this fiber and on its alternate, since either may be the next one rendered. */
  void markLanes(int newLanes) {
    lanes |= newLanes;
    if (alternate != null) {
      alternate.lanes |= newLanes;
    }
  }

  void markChildLanes(int newLanes) {
    childLanes |= newLanes;
    if (alternate != null) {
      alternate.childLanes |= newLanes;
    }
  }

  void deleteChild(Fiber deleted) {
    deletions = adding(deletions, deleted);
    flags |= Flags.CHILD_DELETION;
  }

  /** A fiber's lists are nearly always empty, so each is made only for its first item. */
  static <T> List<T> adding(List<T> list, T item) {
    List<T> grown = list.isEmpty() ? new ArrayList<>() : list;
    grown.add(item);
    return grown;
  }

  void forEachChild(Consumer<Fiber> action) {
    for (Fiber each = child; each != null; each = each.sibling) {
      action.accept(each);
    }
  }

  /** Visits the page's nodes that stand for this fiber: its own, or else the topmost below it. */
  void forEachHostNode(Consumer<Object> action) {
    if (isHostInPlace()) {
      action.accept(node());
    } else if (!(type instanceof ElementType.Portal)) {
      forEachChild(each -> each.forEachHostNode(action));
    }
  }

  /** Null once the fiber has been unmounted. */
  @Nullable FiberRoot root() {
    Fiber top = this;
    while (top.parent != null) {
      top = top.parent;
    }
    return top.identity.stateNode instanceof FiberRoot root ? root : null;
  }
}
