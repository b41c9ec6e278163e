package dev.fiberscope.reconciler.render;

import dev.fiberscope.reconciler.fiber.Fiber;
import dev.fiberscope.reconciler.fiber.Flags;
import dev.fiberscope.reconciler.fiber.Warnings;
import dev.fiberscope.reconciler.suspense.UsedPromises;
import dev.fiberscope.reconciler.value.ElementType;
import dev.fiberscope.reconciler.value.Node;
import dev.fiberscope.reconciler.value.ReactError;
import dev.fiberscope.reconciler.value.Value;
import dev.fiberscope.reconciler.value.Values;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Matches one fiber's new children with its old ones: by key, or else by position. */
final class ChildDiff {
  private final FiberFactory fiberFactory;
  private final UsedPromises usedPromises;
  private final Values values;
  private final Warnings warnings;
  private final Fiber parent;
  private final boolean places;
  private final List<Fiber> children = new ArrayList<>();

  /** The old position of the last child that stayed put. One from before it has to move. */
  private int lastPlacedIndex;

  ChildDiff(
      FiberFactory fiberFactory,
      UsedPromises usedPromises,
      Values values,
      Warnings warnings,
      Fiber parent,
      boolean places) {
    this.fiberFactory = fiberFactory;
    this.usedPromises = usedPromises;
    this.values = values;
    this.warnings = warnings;
    this.parent = parent;
    this.places = places;
  }

  List<Fiber> run(@Nullable Fiber oldFirst, Value newChildren) {
    Node node = resolve(newChildren);
    if (node instanceof Node.Element element
        && element.type() == ElementType.Builtin.FRAGMENT
        && element.key() == null
        && element.ref() == null) {
      node = resolve(element.props());
    }
    if (node instanceof Node.Many many) {
      List<Value> items = many.children().elements();
      warnings.checkChildren(parent, items, many.needsKeys());
      reconcileList(oldFirst, items);
    } else {
      if (newChildren.isFunction()) {
        warnings.checkChildren(parent, List.of(newChildren), false);
      }
      reconcileSingle(oldFirst, elementOf(node));
    }
    return children;
  }

  private void reconcileSingle(@Nullable Fiber oldFirst, Node.@Nullable Element element) {
    Fiber old = oldFirst;
    // A lone text can only take the place of the first child.
    while (old != null
        && element != null
        && element.type() != ElementType.Builtin.TEXT
        && !Objects.equals(old.key(), element.key())) {
      parent.deleteChild(old);
      old = old.sibling;
    }
    if (element != null && keep(old, element, 0) && old != null) {
      old = old.sibling;
    }
    deleteFrom(old);
  }

  private void reconcileList(@Nullable Fiber oldFirst, List<Value> items) {
    Fiber old = oldFirst;
    int index = 0;
    // Most lists keep their order, so walk both in step for as long as the keys agree.
    for (; old != null && index < items.size(); index++) {
      Node.Element element = elementOf(resolve(items.get(index)));
      Fiber here = old.index > index ? null : old;
      if (element == null || !Objects.equals(here == null ? null : here.key(), element.key())) {
        break;
      }
      if (!keep(here, element, index) && here != null) {
        parent.deleteChild(here);
      }
      old = here == null ? old : old.sibling;
    }
    if (index == items.size()) {
      deleteFrom(old);
      return;
    }
    Map<Object, Fiber> remaining = new LinkedHashMap<>();
    for (; old != null; old = old.sibling) {
      remaining.put(slot(old.key(), old.index), old);
    }
    for (; index < items.size(); index++) {
      Node.Element element = elementOf(resolve(items.get(index)));
      if (element != null && keep(remaining.get(slot(element.key(), index)), element, index)) {
        remaining.remove(slot(element.key(), index));
      }
    }
    remaining.values().forEach(parent::deleteChild);
  }

  private static Object slot(@Nullable String key, int index) {
    return key != null ? key : index;
  }

  /** Adds the element's fiber to the children. Returns whether that is the old one's alternate. */
  private boolean keep(@Nullable Fiber old, Node.Element element, int index) {
    Fiber kept = old != null && fiberFactory.canReuse(old, element.type()) ? old : null;
    Fiber fiber =
        kept != null
            ? kept.createWorkInProgress(element.props())
            : fiberFactory.create(element.type(), element.key(), element.props());
    fiber.ref = element.ref();
    fiber.index = index;
    if (kept != null && kept.index >= lastPlacedIndex) {
      lastPlacedIndex = kept.index;
    } else if (places) {
      fiber.flags |= Flags.PLACEMENT | (kept == null ? Flags.INSERTED : Flags.MOVED);
    }
    children.add(fiber);
    return kept != null;
  }

  private void deleteFrom(@Nullable Fiber first) {
    for (Fiber old = first; old != null; old = old.sibling) {
      parent.deleteChild(old);
    }
  }

  private Node resolve(Value child) {
    Node node = child.asNode();
    return node instanceof Node.Usable(Value usable)
        ? resolve(usedPromises.use(parent, usable))
        : node;
  }

  /** Every child that has a fiber is treated as an element: a nested list is a fragment. */
  private Node.@Nullable Element elementOf(Node node) {
    return switch (node) {
      case Node.Element element -> element;
      case Node.Empty _ -> null;
      case Node.Text text -> new Node.Element(ElementType.Builtin.TEXT, null, null, text.text());
      case Node.Many many ->
          new Node.Element(ElementType.Builtin.FRAGMENT, null, null, many.children());
      case Node.Usable usable -> elementOf(resolve(usable.usable()));
      case Node.Invalid invalid -> throw invalid(invalid.description());
    };
  }

  private RuntimeException invalid(String description) {
    return values.error(ReactError.INVALID_CHILD, description).asException();
  }
}
