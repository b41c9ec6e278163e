package dev.fiberscope.reconciler;

import dev.fiberscope.reconciler.value.Context;
import dev.fiberscope.reconciler.value.ElementType;
import dev.fiberscope.reconciler.value.ReactError;
import dev.fiberscope.reconciler.value.Value;
import dev.fiberscope.trace.ReactEvent.BailedOut;
import dev.fiberscope.trace.ReactEvent.WorkBegan;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The way down: works out a fiber's children, or finds that they cannot have changed. */
final class BeginWork {
  private final Reconciler react;

  BeginWork(Reconciler react) {
    this.react = react;
  }

  /** Returns the child to work on next, if there is one. */
  @Nullable Fiber begin(Fiber fiber, boolean isReplay) {
    Render render = react.render();
    fiber.begunAt = react.recorder.record(new WorkBegan(fiber.id()));
    if (isReplay) {
      ElementType.FunctionComponent function = functionOf(fiber.type);
      if (function != null) {
        return updateFunctionComponent(fiber, function, true);
      }
      fiber.resetWorkInProgress();
    }
    fiber.scope = fiber.parent == null ? Scope.of(render.entangledLanes) : fiber.parent.scope;
    fiber.cause = fiber.parent == null ? render.startStep : fiber.parent.cause;
    fiber.propagated = fiber.parent == null ? null : fiber.parent.propagated;
    Fiber current = fiber.alternate;
    render.didReceiveUpdate = current != null && !fiber.pendingProps.equals(current.memoizedProps);
    if (current != null
        && !render.didReceiveUpdate
        && !hasWork(fiber)
        && !fiber.has(Flags.DID_CAPTURE)) {
      return bailOutEarly(fiber);
    }
    fiber.lanes = Lanes.NONE;
    return update(fiber);
  }

  private boolean hasWork(Fiber fiber) {
    return fiber.alternate != null
        && (Lanes.overlap(fiber.alternate.lanes, fiber.scope.lanes())
            || react.contexts.findsChange(fiber));
  }

  private static ElementType.@Nullable FunctionComponent functionOf(ElementType type) {
    return switch (type) {
      case ElementType.FunctionComponent function -> function;
      case ElementType.Memo memo -> memo.simple();
      default -> null;
    };
  }

  private @Nullable Fiber update(Fiber fiber) {
    Value props = fiber.pendingProps;
    return switch (fiber.type) {
      case ElementType.FunctionComponent function ->
          updateFunctionComponent(fiber, function, false);
      case ElementType.Host host -> updateHostComponent(fiber, host);
      case ElementType.ClassComponent declared -> react.classes.update(fiber, declared);
      case ElementType.Memo memo -> updateMemoComponent(fiber, memo);
      case ElementType.Provider provider -> updateProvider(fiber, provider.context());
      case ElementType.Consumer consumer -> updateConsumer(fiber, consumer.context());
      case ElementType.Portal _ -> react.children.replace(fiber, props);
      case ElementType.Lazy lazy -> {
        fiber.type = react.lazyTypes.load(lazy);
        yield update(fiber);
      }
      case ElementType.Invalid invalid -> throw react.fibers.rejection(invalid);
      case ElementType.Builtin builtin ->
          switch (builtin) {
            case ROOT -> updateRoot(fiber);
            case FRAGMENT -> react.children.reconcile(fiber, props);
            case STRICT_MODE, PROFILER -> react.children.reconcile(fiber, props.get("children"));
            case SUSPENSE -> react.suspense.update(fiber);
            case OFFSCREEN -> react.suspense.updateContent(fiber);
            case TEXT -> {
              react.log.propsChanged(fiber);
              yield null;
            }
          };
    };
  }

  /** The fiber has nothing to do itself, but still hands down what its children inherit. */
  private @Nullable Fiber bailOutEarly(Fiber fiber) {
    if (fiber.type == ElementType.Builtin.SUSPENSE) {
      return react.suspense.bailOut(fiber);
    }
    if (fiber.type == ElementType.Builtin.OFFSCREEN) {
      return react.suspense.updateContent(fiber);
    }
    if (fiber.provided != null) {
      Context context =
          fiber.type instanceof ElementType.Provider provider
              ? provider.context()
              : react.forms.statusContext;
      react.contexts.provide(fiber, context, fiber.provided);
    }
    return bailOut(fiber);
  }

  /** Keeps the fiber's children as they are, and visits them only if one of them has work. */
  @Nullable Fiber bailOut(Fiber fiber) {
    react.render().skippedLanes |= fiber.lanes;
    if (fiber.alternate != null) {
      fiber.dependencies = fiber.alternate.dependencies;
      if (!Lanes.overlap(fiber.childLanes, fiber.scope.lanes())) {
        react.contexts.propagateLazily(fiber, false);
      }
    }
    boolean childrenHaveWork = Lanes.overlap(fiber.childLanes, fiber.scope.lanes());
    react.recorder.record(new BailedOut(fiber.id(), childrenHaveWork));
    return childrenHaveWork ? ChildFibers.cloneAll(fiber) : null;
  }

  private @Nullable Fiber updateRoot(Fiber fiber) {
    Value before = fiber.queuedState().state;
    if (fiber.alternate != null) {
      fiber.cause =
          fiber.identity.causes.of(fiber.alternate.lanes & fiber.scope.lanes(), fiber.cause);
    }
    react.classes.processUpdateQueue(
        fiber,
        (_, update) ->
            update.kind == Update.Kind.CAPTURE ? react.values.nullValue() : update.action);
    Value element = fiber.queuedState().state;
    return element.equals(before) ? bailOut(fiber) : react.children.reconcile(fiber, element);
  }

  private @Nullable Fiber updateFunctionComponent(
      Fiber fiber, ElementType.FunctionComponent function, boolean isReplay) {
    Value props = react.props.forFunction(function, fiber.pendingProps);
    Value ref =
        !function.forwardsRef()
            ? react.values.undefined()
            : fiber.ref != null ? fiber.ref : react.values.nullValue();
    Value children =
        react.hooks.renderComponent(fiber, () -> function.render().call(props, ref), isReplay);
    Fiber current = fiber.alternate;
    if (current == null || react.render().didReceiveUpdate) {
      return react.children.reconcile(fiber, children);
    }
    // It ran and found nothing new, so what it returned and its effects are ignored.
    fiber.effects = current.effects;
    fiber.flags &= ~(Flags.PASSIVE | Flags.UPDATE);
    current.lanes &= ~fiber.scope.lanes();
    return bailOut(fiber);
  }

  private @Nullable Fiber updateMemoComponent(Fiber fiber, ElementType.Memo memo) {
    Fiber current = fiber.alternate;
    boolean hasSameRef = current != null && Objects.equals(current.ref, fiber.ref);
    ElementType.FunctionComponent function = memo.simple();
    if (function != null) {
      if (current != null && hasSameRef && current.props().shallowEquals(fiber.pendingProps)) {
        react.render().didReceiveUpdate = false;
        fiber.pendingProps = current.props();
        if (!hasWork(fiber)) {
          fiber.lanes = current.lanes;
          return bailOut(fiber);
        }
      }
      return updateFunctionComponent(fiber, function, false);
    }
    Fiber inner = current == null ? null : current.child;
    if (inner != null
        && !hasWork(fiber)
        && areEqual(memo, inner.props(), fiber.pendingProps)
        && hasSameRef) {
      return bailOut(fiber);
    }
    Fiber child =
        inner == null
            ? react.fibers.create(memo.inner(), null, fiber.pendingProps)
            : inner.createWorkInProgress(fiber.pendingProps);
    child.ref = fiber.ref;
    return react.children.adopt(fiber, List.of(child));
  }

  private static boolean areEqual(ElementType.Memo memo, Value before, Value now) {
    return memo.compare().isNullish()
        ? before.shallowEquals(now)
        : memo.compare().call(before, now).isTruthy();
  }

  private @Nullable Fiber updateHostComponent(Fiber fiber, ElementType.Host host) {
    Value props = fiber.pendingProps;
    if (fiber.alternate == null && react.has(Behavior.HOISTS_METADATA)) {
      fiber.identity.isHoisted = react.host.isMetadata(host.tag(), props, fiber::isInsideSvg);
    }
    boolean holdsText = fiber.identity.isHoisted || react.host.setsTextContent(host.tag(), props);
    if (!holdsText
        && fiber.alternate != null
        && react.host.setsTextContent(host.tag(), fiber.alternate.props())) {
      fiber.flags |= Flags.CONTENT_RESET;
    }
    react.log.propsChanged(fiber);
    if (!fiber.hooks.isEmpty()) {
      react.forms.renderStatus(fiber);
    }
    react.refs.mark(fiber);
    return react.children.reconcile(
        fiber, holdsText ? react.values.nullValue() : props.get("children"));
  }

  private @Nullable Fiber updateProvider(Fiber fiber, Context context) {
    Value children = fiber.pendingProps.get("children");
    react.log.propsChanged(fiber);
    boolean changed = react.contexts.provide(fiber, context, fiber.pendingProps.get("value"));
    if (!changed
        && fiber.memoizedProps != null
        && children.equals(fiber.memoizedProps.get("children"))
        && !react.has(Behavior.PROPAGATES_CONTEXT_LAZILY)) {
      return bailOut(fiber);
    }
    return react.children.reconcile(fiber, children);
  }

  private @Nullable Fiber updateConsumer(Fiber fiber, Context context) {
    react.contexts.prepareToRead(fiber);
    Value value = react.contexts.read(fiber, context);
    Value render = fiber.pendingProps.get("children");
    if (!render.isFunction()) {
      throw react.values.error(ReactError.CONSUMER_WITHOUT_FUNCTION, "").asException();
    }
    return react.children.reconcile(fiber, render.call(value));
  }
}
