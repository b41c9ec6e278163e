package dev.fiberscope.reconciler;

import dev.fiberscope.reconciler.renderer.HostConfig;
import dev.fiberscope.reconciler.renderer.HostFiber;
import dev.fiberscope.reconciler.renderer.HostFragment;
import dev.fiberscope.reconciler.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;

/** A page that is nothing but nested text. */
final class TextPage implements HostConfig {
  static final class Box {
    final List<Box> children = new ArrayList<>();
    String text = "";

    String content() {
      return text + children.stream().map(Box::content).collect(Collectors.joining());
    }
  }

  int insertions;

  @Override
  public Object createInstance(String tag, HostFiber fiber) {
    return new Box();
  }

  @Override
  public Object createTextInstance(Value text) {
    var box = new Box();
    updateText(box, text);
    return box;
  }

  @Override
  public HostFragment createFragment() {
    throw new UnsupportedOperationException();
  }

  @Override
  public boolean setInitialProps(Object element, Value props) {
    return false;
  }

  @Override
  public boolean setsTextContent(String tag, Value props) {
    return false;
  }

  @Override
  public void prepareContainer(Object container) {}

  @Override
  public boolean isMetadata(String tag, Value props, BooleanSupplier isInsideSvg) {
    return false;
  }

  @Override
  public void setInHead(Object element, boolean present) {
    throw new AssertionError("This page has no head");
  }

  @Override
  public void insertBefore(Object parent, Object child, Object before) {
    insertions++;
    removeChild(parent, child);
    List<Box> children = ((Box) parent).children;
    children.add(before == null ? children.size() : children.indexOf((Box) before), (Box) child);
  }

  @Override
  public void removeChild(Object parent, Object child) {
    ((Box) parent).children.remove((Box) child);
  }

  @Override
  public void removeContent(Object parent) {
    ((Box) parent).children.clear();
  }

  @Override
  public void updateProps(Object element, Value oldProps, Value newProps) {}

  @Override
  public void updateText(Object node, Value text) {
    ((Box) node).text = text.preview();
  }

  @Override
  public void setHidden(Object node, Value props, boolean hidden) {}

  @Override
  public void mount(Object element) {}

  @Override
  public void resetForm(Object form) {}

  @Override
  public void mutate(Runnable changes) {
    changes.run();
  }

  @Override
  public Value publicInstance(Object node) {
    return new Plain(node);
  }

  @Override
  public String describe(Object container) {
    return "page";
  }

  @Override
  public String visibleText(Object container, int limit) {
    return ((Box) container).content();
  }
}
