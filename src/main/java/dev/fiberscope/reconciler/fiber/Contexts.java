package dev.fiberscope.reconciler.fiber;

import static java.util.Objects.requireNonNull;

import dev.fiberscope.reconciler.value.Context;
import dev.fiberscope.reconciler.value.ElementType;
import dev.fiberscope.reconciler.value.Value;
import dev.fiberscope.reconciler.value.Values;
import dev.fiberscope.reconciler.version.Behavior;
import dev.fiberscope.reconciler.version.ReactVersion;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Providing and reading context. A consumer may sit below a fiber that bails out, so a new value
 * must mark it as having work: at the provider, or lazily at each fiber that is about to bail out.
 */
public record Contexts(ExecutionContext execution, ReactVersion version, Values values) {

  public void provide(Fiber provider, Context context, Value value) {
    provider.provided = value;
    boolean changed = hasNewValue(provider);
    provider.scope = provider.scope.providing(context, provider, changed);
    if (changed && !isLazy()) {
      markEagerly(provider, context, provider.scope.lanes());
    }
  }

  /** Whether a provider with the same value and the same children may skip those children. */
  public boolean canBailOut(Fiber provider) {
    return !isLazy()
        && !hasNewValue(provider)
        && provider.memoizedProps != null
        && provider.pendingProps.get("children").equals(provider.memoizedProps.get("children"));
  }

  /** The fiber is about to render, and will say afresh what it reads. */
  public void prepareToRead(Fiber fiber) {
    if (Lanes.overlap(fiber.dependencies.lanes(), fiber.scope.lanes()) || findsChange(fiber)) {
      execution.render().didReceiveUpdate = true;
    }
    fiber.dependencies = Dependencies.NONE;
  }

  public Value read(Fiber consumer, Context context) {
    Value value = consumer.scope.valueOf(context);
    consumer.dependencies = consumer.dependencies.with(context, value);
    consumer.flags |= Flags.READS_CONTEXT;
    // A search for consumers from above stopped here, so those below have yet to be marked.
    consumer.propagated = null;
    return value;
  }

  /** Where providers mark nothing, a fiber looks for itself whether what it read has changed. */
  public boolean findsChange(Fiber fiber) {
    return isLazy()
        && fiber.alternate != null
        && fiber.alternate.dependencies.firstChanged(fiber.scope) != null;
  }

  /**
   * Marks the consumers below a fiber of each context that changed above it, and returns whether
   * there was any such context.
   *
   * @param wholeTree false to stop at each consumer, which will go on from there itself
   */
  public boolean propagateLazily(Fiber fiber, boolean wholeTree) {
    if (!isLazy() || !fiber.scope.hasChangedContext()) {
      return false;
    }
    List<Context> changed = new ArrayList<>();
    for (Scope.Provision each = fiber.scope.provision();
        each != null && each.provider() != fiber.propagated;
        each = each.outer()) {
      if (hasNewValue(each.provider())) {
        changed.add(each.context());
      }
    }
    if (!changed.isEmpty()) {
      fiber.forEachChild(
          child -> markLazily(fiber, child, changed, fiber.scope.lanes(), wholeTree));
    }
    if (!fiber.has(Flags.READS_CONTEXT)) {
      fiber.propagated = requireNonNull(fiber.scope.provision()).provider();
    }
    return !changed.isEmpty();
  }

  /** Returns whether it marked the fiber or one below it. */
  private boolean markLazily(
      Fiber parent, Fiber fiber, List<Context> changed, int lanes, boolean wholeTree) {
    boolean isConsumer = fiber.dependencies.includesAny(changed);
    // Content that never mounted has said nothing of what it reads, so it is tried again.
    boolean showsFallback = fiber.type == ElementType.Builtin.SUSPENSE && fiber.isHidden;
    boolean marked = isConsumer || showsFallback;
    if (marked) {
      fiber.markLanes(lanes);
    }
    if (!isConsumer || wholeTree) {
      Fiber first = showsFallback ? requireNonNull(fiber.child).sibling : fiber.child;
      for (Fiber child = first; child != null; child = child.sibling) {
        marked |= markLazily(fiber, child, changed, lanes, wholeTree);
      }
    }
    if (marked) {
      parent.markChildLanes(lanes);
    }
    return marked;
  }

  /** Returns whether it marked a fiber below this one. */
  private boolean markEagerly(Fiber parent, Context context, int lanes) {
    boolean marked = false;
    for (Fiber fiber = parent.child; fiber != null; fiber = fiber.sibling) {
      if (fiber.dependencies.includesAny(List.of(context))) {
        marked = true;
        fiber.markLanes(lanes);
        fiber.dependencies = fiber.dependencies.changedIn(lanes);
        if (fiber.type instanceof ElementType.ClassComponent) {
          fiber
              .queuedState()
              .queue
              .add(new Update(Update.Kind.FORCE, Lanes.mostUrgent(lanes), values.undefined()));
        }
      }
      if (!(fiber.type instanceof ElementType.Provider inner && inner.context() == context)) {
        marked |= markEagerly(fiber, context, lanes);
      }
    }
    if (marked) {
      parent.markChildLanes(lanes);
    }
    return marked;
  }

  private static boolean hasNewValue(Fiber provider) {
    return provider.alternate != null
        && !Objects.equals(provider.alternate.provided, provider.provided);
  }

  private boolean isLazy() {
    return version.has(Behavior.PROPAGATES_CONTEXT_LAZILY);
  }
}
