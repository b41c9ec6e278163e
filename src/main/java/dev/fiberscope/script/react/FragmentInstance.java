package dev.fiberscope.script.react;

import dev.fiberscope.host.dom.Element;
import dev.fiberscope.host.dom.EventTarget;
import dev.fiberscope.host.dom.Node;
import dev.fiberscope.reconciler.renderer.HostFragment;
import dev.fiberscope.reconciler.value.Value;
import dev.fiberscope.script.RunAbort;
import dev.fiberscope.script.engine.JsCall;
import dev.fiberscope.script.engine.JsValue;
import dev.fiberscope.trace.Callee;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Passes each call on to the nodes of a {@code Fragment}, and its listeners and observers to the
 * nodes that come later.
 */
final class FragmentInstance implements HostFragment {
  private static final String HANDLES = "reactFragments";

  private final ScriptValues values;
  private final Function<EventTarget, JsValue> wrap;
  private final JsValue object;
  private final Map<Listener, List<JsValue>> listeners = new LinkedHashMap<>();
  private final Set<JsValue> observers = new LinkedHashSet<>();
  private final List<Watch> leaving = new ArrayList<>();
  private List<Node> nodes = List.of();
  private boolean hasNodes;

  private record Watch(JsValue observer, JsValue element) {}

  private record Listener(String type, JsValue function, boolean captures) {
    static Listener of(JsCall call) {
      JsValue options = call.arg(2);
      return new Listener(
          call.arg(0).asString(),
          call.arg(1),
          (options.isObject() ? options.get("capture") : options).isTruthy());
    }
  }

  FragmentInstance(ScriptValues values, Function<EventTarget, JsValue> wrap) {
    this.values = values;
    this.wrap = wrap;
    object =
        values
            .realm
            .newObject()
            .define()
            .hidden()
            .action("addEventListener", this::listen)
            .action("removeEventListener", call -> stopListening(Listener.of(call)))
            .action("focus", _ -> focusFirst(allElements()))
            .action("focusLast", _ -> focusFirst(allElements().reversed()))
            .action(
                "blur",
                _ ->
                    allElements().stream()
                        .filter(FragmentInstance::hasFocus)
                        .findFirst()
                        .ifPresent(focused -> wrap.apply(focused).invoke("blur")))
            .action(
                "observeUsing",
                call -> {
                  observers.add(call.arg(0));
                  elements().forEach(element -> call.arg(0).invoke("observe", element));
                })
            .action(
                "unobserveUsing",
                call -> {
                  if (observers.remove(call.arg(0))) {
                    elements().forEach(element -> call.arg(0).invoke("unobserve", element));
                    leave(call.arg(0)::equals);
                  }
                })
            .method(
                "getClientRects",
                _ ->
                    elements().stream()
                        .flatMap(element -> element.invoke("getClientRects").elements().stream())
                        .toList())
            .method("getRootNode", _ -> values.realm.global().get("document"))
            .action("scrollIntoView", this::scrollIntoView)
            .unsupported("fragment.", "dispatchEvent", "compareDocumentPosition")
            .object();
  }

  @Override
  public Value publicInstance() {
    return values.of(object);
  }

  @Override
  public void setNodes(List<Object> shown) {
    boolean isFirst = !hasNodes;
    hasNodes = true;
    nodes = shown.stream().map(Node.class::cast).toList();
    if (isFirst) {
      nodes.forEach(node -> connect(node, true));
    }
  }

  @Override
  public void connect(Object node, boolean joins) {
    JsValue wrapper = wrap.apply((Node) node);
    listeners
        .values()
        .forEach(
            arguments ->
                wrapper
                    .get(joins ? "addEventListener" : "removeEventListener")
                    .apply(wrapper, arguments));
    if (node instanceof Element) {
      for (JsValue observer : List.copyOf(observers)) {
        if (joins) {
          leaving.removeIf(new Watch(observer, wrapper)::equals);
          observer.invoke("observe", wrapper);
        } else if (observer.get("rootMargin").isString()) {
          leaveAfterPaint(new Watch(observer, wrapper));
        } else {
          observer.invoke("unobserve", wrapper);
        }
      }
      if (!wrapper.has(HANDLES)) {
        wrapper.set(HANDLES, values.realm.global().get("Set").construct());
      }
      wrapper.get(HANDLES).invoke(joins ? "add" : "delete", object);
    }
  }

  /** An {@code IntersectionObserver} stays for a frame, to report that the node has gone. */
  private void leaveAfterPaint(Watch watch) {
    if (leaving.isEmpty()) {
      inNextFrame(() -> inNextFrame(() -> leave(_ -> true)));
    }
    leaving.add(watch);
  }

  private void leave(Predicate<JsValue> isDone) {
    List<Watch> ended = leaving.stream().filter(watch -> isDone.test(watch.observer())).toList();
    leaving.removeAll(ended);
    ended.forEach(watch -> watch.observer().invoke("unobserve", watch.element()));
  }

  private void inNextFrame(Runnable action) {
    JsValue callback =
        values.realm.function(
            Callee.host("unobserve"),
            _ -> {
              action.run();
              return JsValue.UNDEFINED;
            });
    values.realm.global().invoke("requestAnimationFrame", callback);
  }

  private void listen(JsCall call) {
    Listener listener = Listener.of(call);
    // Once means once for all the nodes together.
    JsValue attached =
        !call.arg(2).get("once").isTruthy()
            ? listener.function()
            : values.realm.function(
                Callee.host("once"),
                event -> {
                  stopListening(listener);
                  return listener.function().apply(event.self(), event.from(0));
                });
    List<JsValue> arguments = List.of(call.arg(0), attached, call.arg(2));
    if (listeners.putIfAbsent(listener, arguments) == null) {
      callOnNodes("addEventListener", arguments);
    }
  }

  private void stopListening(Listener listener) {
    List<JsValue> arguments = listeners.remove(listener);
    if (arguments != null) {
      callOnNodes("removeEventListener", arguments);
    }
  }

  private void callOnNodes(String method, List<JsValue> arguments) {
    nodes.stream().map(wrap).forEach(node -> node.get(method).apply(node, arguments));
  }

  private void focusFirst(List<Element> candidates) {
    for (Element candidate : candidates) {
      candidate.focus();
      if (hasFocus(candidate)) {
        return;
      }
    }
  }

  private static boolean hasFocus(Element element) {
    return element.equals(element.document().activeElement());
  }

  /** The node that is to end up at the edge goes last. */
  private void scrollIntoView(JsCall call) {
    if (elements().isEmpty() || call.arg(0).isObject()) {
      throw RunAbort.unsupported("fragment.scrollIntoView with options or no elements");
    }
    boolean toTop = !call.arg(0).equals(JsValue.of(false));
    (toTop ? elements().reversed() : elements())
        .forEach(element -> element.invoke("scrollIntoView", toTop));
  }

  private List<JsValue> elements() {
    return nodes.stream().filter(Element.class::isInstance).map(wrap).toList();
  }

  private List<Element> allElements() {
    return nodes.stream()
        .flatMap(
            node ->
                node instanceof Element element
                    ? Stream.concat(Stream.of(element), element.descendants())
                    : Stream.empty())
        .toList();
  }
}
