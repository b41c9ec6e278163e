package dev.fiberscope.script.inspect;

import dev.fiberscope.host.dom.DomEvent;
import dev.fiberscope.host.dom.Node;
import dev.fiberscope.script.engine.JsValue;
import dev.fiberscope.trace.Inspected;
import org.jspecify.annotations.Nullable;

/** The Java peer of an object that knows better than its properties how it should be shown. */
public interface Inspectable {
  /** Must run none of the program's code. The console prints the preview. */
  Inspected inspect();

  /** Null for an object that is shown by its properties. */
  static @Nullable Inspectable of(JsValue value) {
    return switch (value.peer(Object.class)) {
      case Inspectable own -> own;
      case Node node -> new NodePreview(node);
      case DomEvent event -> new EventPreview(event);
      case null, default -> null;
    };
  }
}
