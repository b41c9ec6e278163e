package dev.fiberscope.reconciler.renderer;

import dev.fiberscope.reconciler.fiber.Fiber;
import dev.fiberscope.reconciler.fiber.FiberRoot;
import dev.fiberscope.reconciler.value.ElementType;
import java.util.ArrayList;
import java.util.List;

/** The fiber of an element on the page, as its events need it. */
public record HostFiber(Fiber fiber) {

  /** The element and those above it in React's tree, which portals do not interrupt. */
  public List<Object> path() {
    List<Object> elements = new ArrayList<>();
    for (Fiber above = fiber; above != null; above = above.parent) {
      if (above.type instanceof ElementType.Host) {
        elements.add(above.node());
      }
    }
    return elements;
  }

  /** The containers of the portals above it and then of its root; empty once it is unmounted. */
  public List<Object> containers() {
    List<Object> containers = new ArrayList<>();
    for (Fiber above = fiber; above != null; above = above.parent) {
      if (above.type instanceof ElementType.Portal(Object container)) {
        containers.add(container);
      } else if (above.identity.stateNode instanceof FiberRoot root) {
        containers.add(root.container);
        return containers;
      }
    }
    return List.of();
  }
}
