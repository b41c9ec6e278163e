package dev.fiberscope.reconciler.renderer;

import dev.fiberscope.reconciler.value.Value;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** What the reconciler needs of a page. A node is whatever the page makes; null is no sibling. */
public interface HostConfig {
  Object createInstance(String tag, HostFiber fiber);

  Object createTextInstance(Value text);

  HostFragment createFragment();

  /** Gives a new element its props once it has its children. True if it wants {@link #mount}. */
  boolean setInitialProps(Object element, Value props);

  /** Whether the element holds its content itself, and so needs no child fibers. */
  boolean setsTextContent(String tag, Value props);

  /** Whether the element describes the whole page, and so is moved to its head. */
  boolean isMetadata(String tag, Value props, BooleanSupplier isInsideSvg);

  void setInHead(Object element, boolean present);

  /** A root or a portal is about to put nodes in this container. */
  void prepareContainer(Object container);

  void insertBefore(Object parent, Object child, @Nullable Object before);

  void removeChild(Object parent, Object child);

  void removeContent(Object parent);

  void updateProps(Object element, Value oldProps, Value newProps);

  void updateText(Object node, Value text);

  /** {@code props} says how to show the node again; for a text it is the text. */
  void setHidden(Object node, Value props, boolean hidden);

  /** The element is on the page, so it can take the focus. */
  void mount(Object element);

  void resetForm(Object form);

  /** Runs the changes of one commit, during which the page's events do not reach React. */
  void mutate(Runnable changes);

  /** The node as a ref holds it. */
  Value publicInstance(Object node);

  String describe(Object container);

  String visibleText(Object container, int limit);
}
