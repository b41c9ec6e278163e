package dev.fiberscope.reconciler;

import dev.fiberscope.reconciler.value.ElementType;
import dev.fiberscope.trace.ReactEvent;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The phase that changes the page: deletions first, then children before their parents. */
final class MutationEffects {
  private final Reconciler react;
  private final List<Fiber> formsToReset = new ArrayList<>();

  /**
   * Whether the fiber at hand was behind a fallback, and so has lost its layout effects already.
   */
  private boolean wasHidden;

  MutationEffects(Reconciler react) {
    this.react = react;
  }

  void commit(FiberRoot root, Fiber tree) {
    commit(tree, new HostParent(tree, root.container));
    formsToReset.forEach(form -> react.host.resetForm(form.node()));
  }

  private void commit(Fiber fiber, HostParent hostParent) {
    if (fiber.has(Flags.UPDATE)) {
      fiber.effects.eventUpdates().forEach(Runnable::run);
    }
    if (fiber.has(Flags.CONTENT_RESET)) {
      react.host.removeContent(fiber.node());
    }
    commitChildren(fiber, hostParent);
    if (fiber.has(Flags.PLACEMENT)) {
      Object before = hostParent.hostSiblingOf(fiber);
      guard(
          fiber,
          () ->
              fiber.forEachHostNode(
                  node -> react.host.insertBefore(hostParent.node, node, before)));
      fiber.flags &= ~Flags.PLACEMENT;
    }
    if (fiber.has(Flags.REF) && fiber.alternate != null && !(wasHidden && hidesThoroughly())) {
      react.refs.detach(fiber.alternate, fiber.parent);
    }
    if (fiber.has(Flags.UPDATE)) {
      commitUpdate(fiber);
    }
    if (fiber.isToggledContent()) {
      commitVisibility(fiber);
    }
    if (fiber.has(Flags.FORM_RESET)) {
      formsToReset.add(fiber);
    }
  }

  private void commitChildren(Fiber fiber, HostParent outer) {
    if (fiber.deletions.isEmpty() && !fiber.subtreeHas(Flags.MUTATION_MASK)) {
      return;
    }
    HostParent hostParent =
        switch (fiber.type) {
          case ElementType.Host _ -> new HostParent(fiber, fiber.node());
          case ElementType.Portal portal -> new HostParent(fiber, portal.container());
          default -> outer;
        };
    boolean outerWasHidden = wasHidden;
    wasHidden |= fiber.alternate != null && fiber.alternate.isHiddenContent();
    for (Fiber deleted : fiber.deletions) {
      guard(deleted, fiber, () -> delete(deleted, fiber, hostParent.node, wasHidden));
      // With no way to the root, a setter that outlives its component does nothing.
      deleted.parent = null;
      if (deleted.alternate != null) {
        deleted.alternate.parent = null;
      }
    }
    if (fiber.subtreeHas(Flags.MUTATION_MASK)) {
      fiber.forEachChild(child -> commit(child, hostParent));
    }
    wasHidden = outerWasHidden;
  }

  private void commitUpdate(Fiber fiber) {
    Fiber current = fiber.alternate;
    if (fiber.type == ElementType.Builtin.SUSPENSE) {
      react.wakeUps.attachRetryListeners(fiber);
    } else if (fiber.type == ElementType.Builtin.TEXT) {
      react.host.updateText(fiber.node(), fiber.props());
    } else if (fiber.isHost() && current != null) {
      guard(fiber, () -> react.host.updateProps(fiber.node(), current.props(), fiber.props()));
    } else if (fiber.identity.isHoisted) {
      react.host.setInHead(fiber.node(), true);
    } else {
      react.effectCalls.destroyChanged(fiber, ReactEvent.Effect.INSERTION);
      react.effectCalls.create(fiber, ReactEvent.Effect.INSERTION, false);
      react.effectCalls.destroyChanged(fiber, ReactEvent.Effect.LAYOUT);
    }
  }

  /** Parents are told first. Only the topmost node is removed, so the rest have no {@code from}. */
  private void delete(Fiber fiber, Fiber mountedAncestor, @Nullable Object from, boolean isHidden) {
    if (hidesThoroughly()) {
      react.effectCalls.destroy(
          fiber, mountedAncestor, effect -> effect.kind() == ReactEvent.Effect.INSERTION);
    }
    if (!isHidden) {
      react.effectCalls.destroy(
          fiber, mountedAncestor, effect -> effect.kind() != ReactEvent.Effect.PASSIVE);
      react.refs.detach(fiber, mountedAncestor);
      react.effectCalls.componentWillUnmount(fiber, mountedAncestor);
    }
    Object childrenFrom =
        fiber.type instanceof ElementType.Portal(Object container)
            ? container
            : fiber.isHost() ? null : from;
    fiber.forEachChild(
        child -> delete(child, mountedAncestor, childrenFrom, isHidden || fiber.isHiddenContent()));
    if (fiber.identity.isHoisted) {
      react.host.setInHead(fiber.node(), false);
    } else if (fiber.isHost() && from != null) {
      react.host.removeChild(from, fiber.node());
    }
  }

  /** The content of a Suspense boundary goes behind its fallback, or comes back. */
  private void commitVisibility(Fiber content) {
    boolean hides = content.isSuspended;
    content.identity.isHidden = hides;
    if (hides && !(wasHidden && react.has(Behavior.TOGGLES_VISIBILITY_IN_ONE_PASS))) {
      content.forEachChild(react.layoutEffects::disappear);
    }
    content.forEachChild(child -> setHidden(child, hides, true));
    // A stale tree that is committed again has the flag, but changes nothing.
    boolean changes = hides != (content.alternate != null && content.alternate.isSuspended);
    if (changes && (hides || !react.has(Behavior.DELAYS_FALLBACKS))) {
      react.rootWork.lastFallbackTime = react.scheduler.now();
    }
  }

  private void setHidden(Fiber fiber, boolean hidden, boolean isTopmost) {
    if (fiber.isHost() && isTopmost) {
      react.host.setHidden(fiber.node(), fiber.props(), hidden);
    }
    if (!fiber.isHiddenContent() && (!fiber.isHost() || hidesThoroughly())) {
      boolean areTopmost =
          fiber.type instanceof ElementType.Portal || (isTopmost && !fiber.isHost());
      fiber.forEachChild(child -> setHidden(child, hidden, areTopmost));
    }
  }

  private boolean hidesThoroughly() {
    return react.has(Behavior.HIDES_THOROUGHLY);
  }

  private void guard(Fiber fiber, Runnable change) {
    guard(fiber, fiber.parent, change);
  }

  private void guard(Fiber fiber, @Nullable Fiber mountedAncestor, Runnable change) {
    react.errors.guard(fiber, mountedAncestor, change);
  }
}
