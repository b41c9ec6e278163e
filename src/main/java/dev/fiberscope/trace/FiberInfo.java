package dev.fiberscope.trace;

import org.jspecify.annotations.Nullable;

/**
 * What never changes about a fiber. A fiber and its alternate share one id, and a root goes by the
 * id of its root fiber.
 *
 * @param name the component's name or the element's tag; empty for text
 */
public record FiberInfo(int id, Kind kind, String name, @Nullable String key) {
  /** What it is called in a tree, which is never empty. */
  public String label() {
    return switch (kind) {
      case ROOT -> "root";
      case TEXT -> "#text";
      default -> name.isEmpty() ? "ƒ" : name;
    };
  }

  /** What a fiber stands for. */
  public enum Kind {
    ROOT,
    COMPONENT,
    ELEMENT,
    TEXT,
    SUSPENSE,
    /** Fragments, providers, portals and the like. */
    WRAPPER
  }
}
