package dev.fiberscope.reconciler;

import static java.util.Objects.requireNonNull;

import dev.fiberscope.reconciler.value.ElementType;
import dev.fiberscope.reconciler.value.ReactError;
import dev.fiberscope.reconciler.value.Value;
import dev.fiberscope.reconciler.value.Values;
import dev.fiberscope.scheduler.Scheduler;
import dev.fiberscope.trace.Callee;
import dev.fiberscope.trace.ReactEvent.LaneSource;
import dev.fiberscope.trace.ReactEvent.RootCreated;
import dev.fiberscope.trace.Recorder;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One React: its roots, and the parts that work on them. The parts are listed in the order in which
 * an update passes through them, and reach one another through this object.
 */
public final class Reconciler {
  final ReactVersion version;
  final Scheduler scheduler;
  final Recorder recorder;
  final HostConfig host;
  final Platform platform;
  final Values values;

  // An update gets a lane, waits on its fiber, and has its root scheduled.
  final UpdatePriority priority;
  final Updates updates;
  final RootScheduler roots;

  // The render phase builds a new tree, and can be paused or thrown away.
  final RootWork rootWork;
  final WorkLoop workLoop;
  final BeginWork beginWork;
  final ChildFibers children;
  final FiberFactory fibers;
  final CompleteWork completeWork;
  final FiberLog log;

  // What components are made of.
  final ComponentProps props;
  final ClassComponents classes;
  final Contexts contexts;
  final Hooks hooks;
  final StateHooks states;
  final EffectHooks effects;
  final StoreHooks stores;
  final Transitions transitions;
  final AsyncActions actions;
  final FormActions forms;

  // When a component throws a promise or an error.
  final Unwinding unwinding;
  final UsedPromises promises;
  final LazyTypes lazyTypes;
  final SuspenseBoundaries suspense;
  final WakeUps wakeUps;
  final ErrorBoundaries errors;

  // The commit phase changes the page and runs effects.
  final Commits commits;
  final LayoutEffects layoutEffects;
  final PassiveEffects passiveEffects;
  final EffectCalls effectCalls;
  final Refs refs;

  private final Dispatcher dispatcher;
  private final Map<ReactFunction, Callee> callees = new EnumMap<>(ReactFunction.class);

  /** Without {@code slicesTime} no render yields, which no real React offers. */
  public Reconciler(
      ReactVersion version,
      boolean slicesTime,
      Scheduler scheduler,
      Recorder recorder,
      HostConfig host,
      Platform platform,
      Values values) {
    this.version = version;
    this.scheduler = scheduler;
    this.recorder = recorder;
    this.host = host;
    this.platform = platform;
    this.values = values;
    priority = new UpdatePriority(this);
    updates = new Updates(this);
    roots =
        has(Behavior.SCHEDULES_IN_MICROTASK)
            ? new MicrotaskRootScheduler(this)
            : new EagerRootScheduler(this);
    rootWork = new RootWork(this, slicesTime);
    workLoop = new WorkLoop(this);
    beginWork = new BeginWork(this);
    children = new ChildFibers(this);
    fibers = new FiberFactory(this);
    completeWork = new CompleteWork(this);
    log = new FiberLog(this);
    props = new ComponentProps(this);
    classes = new ClassComponents(this);
    contexts = new Contexts(this);
    hooks = new Hooks(this);
    states = new StateHooks(this);
    effects = new EffectHooks(this);
    stores = new StoreHooks(this);
    transitions = new Transitions(this);
    actions = new AsyncActions(this);
    forms = new FormActions(this);
    unwinding = new Unwinding(this);
    promises = new UsedPromises(this);
    lazyTypes = new LazyTypes(this);
    suspense = new SuspenseBoundaries(this);
    wakeUps = new WakeUps(this);
    errors = new ErrorBoundaries(this);
    commits = new Commits(this);
    layoutEffects = new LayoutEffects(this);
    passiveEffects = new PassiveEffects(this);
    effectCalls = new EffectCalls(this);
    refs = new Refs(this);
    dispatcher = new Dispatcher(this);
  }

  public Dispatcher dispatcher() {
    return dispatcher;
  }

  public FormActions forms() {
    return forms;
  }

  public FiberRoot createRoot(Object container, RootOptions options) {
    Fiber top = fibers.create(ElementType.Builtin.ROOT, null, values.nullValue());
    top.memoizedProps = top.pendingProps;
    top.state = new QueuedState(values.nullValue());
    host.prepareContainer(container);
    recorder.record(new RootCreated(top.identity.info, host.describe(container)));
    return new FiberRoot(this, container, options, top);
  }

  /** {@code root.render}: an update like any other, whose state is the root's element. */
  public void updateContainer(FiberRoot root, Value element) {
    if (root.isUnmounted) {
      throw values.exception(ReactError.UNMOUNTED_ROOT);
    }
    setElement(root, element);
  }

  private void setElement(FiberRoot root, Value element) {
    run(
        ReactFunction.UPDATE_CONTAINER,
        () -> {
          UpdatePriority.Request request = priority.requestUpdateLane();
          var update = new Update(Update.Kind.REPLACE, request.lane(), element);
          update.change = element.preview();
          updates.dispatchToQueue(root.current, update, request.source());
        });
  }

  public void unmount(FiberRoot root) {
    if (!root.isUnmounted) {
      root.isUnmounted = true;
      flushSync(() -> setElement(root, values.nullValue()));
    }
  }

  /** Makes the updates of {@code work} sync, and commits them before it returns. */
  public void flushSync(Runnable work) {
    run(
        ReactFunction.FLUSH_SYNC,
        () -> {
          try {
            priority.impose(Lanes.SYNC, LaneSource.FLUSH_SYNC, work);
          } finally {
            flushSyncWork();
          }
        });
  }

  /** Commits pending sync work now, unless React is in the middle of a render or a commit. */
  public void flushSyncWork() {
    if (!isWorking()) {
      roots.flushSyncWork();
    }
  }

  /** Runs the program's handlers of an event, at that event's priority. */
  public void dispatchEvent(Platform.EventKind kind, Runnable handlers) {
    switch (kind) {
      case DISCRETE ->
          run(
              ReactFunction.DISPATCH_DISCRETE_EVENT,
              () -> priority.impose(Lanes.SYNC, LaneSource.DISCRETE_EVENT, handlers));
      case CONTINUOUS ->
          run(
              ReactFunction.DISPATCH_CONTINUOUS_EVENT,
              () -> priority.impose(Lanes.INPUT_CONTINUOUS, LaneSource.CONTINUOUS_EVENT, handlers));
      case NONE, MESSAGE -> run(ReactFunction.DISPATCH_EVENT, handlers);
    }
  }

  boolean has(Behavior behavior) {
    return version.has(behavior);
  }

  boolean isWorking() {
    return workLoop.isRendering || commits.isCommitting;
  }

  /** The render under way, for code that runs only inside one. */
  Render render() {
    return requireNonNull(workLoop.render);
  }

  Callee callee(ReactFunction function) {
    return callees.computeIfAbsent(function, version::callee);
  }

  /** Runs {@code body} in a frame of the stack on screen. */
  void run(ReactFunction function, Runnable body) {
    recorder.run(callee(function), body);
  }

  <T extends @Nullable Object> T call(ReactFunction function, Supplier<T> body) {
    return recorder.call(callee(function), body);
  }
}
