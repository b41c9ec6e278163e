package dev.fiberscope.host.dom;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One change, as a {@code MutationObserver} is told of it. */
public record MutationRecord(
    String type,
    Node target,
    List<Node> added,
    List<Node> removed,
    @Nullable Node previousSibling,
    @Nullable Node nextSibling,
    @Nullable String attributeName,
    @Nullable String oldValue) {
  static final String CHILD_LIST = "childList";
  static final String ATTRIBUTES = "attributes";
  static final String CHARACTER_DATA = "characterData";

  MutationRecord withoutOldValue() {
    return new MutationRecord(
        type, target, added, removed, previousSibling, nextSibling, attributeName, null);
  }
}
