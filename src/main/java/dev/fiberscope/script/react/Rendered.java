package dev.fiberscope.script.react;

import static java.util.Objects.requireNonNull;

import dev.fiberscope.host.dom.Element;
import dev.fiberscope.host.dom.Node;
import dev.fiberscope.reconciler.renderer.HostFiber;
import dev.fiberscope.script.engine.JsValue;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An element that React made, with its fiber and the props of its latest commit. */
final class Rendered {
  final Element element;
  final HostFiber fiber;
  JsValue props = JsValue.UNDEFINED;

  /**
   * Whether React last knew a radio button to be chosen, so that choosing it again is no change.
   */
  boolean wasChecked;

  /** The text that React last knew a field to hold. */
  String knownValue = "";

  Rendered(Element element, HostFiber fiber) {
    this.element = element;
    this.fiber = fiber;
  }

  static @Nullable Rendered of(@Nullable Object target) {
    return target instanceof Node node && node.fiber() instanceof Rendered rendered
        ? rendered
        : null;
  }

  /** It and the elements above it in React's tree. */
  List<Rendered> path() {
    return fiber.path().stream().map(node -> requireNonNull(of(node))).toList();
  }
}
