package dev.fiberscope.reconciler.renderer;

import dev.fiberscope.reconciler.value.Value;
import java.util.List;

/** What the ref of a {@code Fragment} holds. It stands for the fragment's topmost nodes. */
public interface HostFragment {
  Value publicInstance();

  /** The nodes that are shown, after any commit that may have changed them. */
  void setNodes(List<Object> nodes);

  /** Gives a node the listeners and observers, or takes them back. Hidden nodes get them too. */
  void connect(Object node, boolean joins);
}
