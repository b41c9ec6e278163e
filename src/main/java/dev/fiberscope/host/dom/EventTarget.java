package dev.fiberscope.host.dom;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Something that can have listeners: a node, the window, a port, a request. */
public class EventTarget extends Wrapped {
  private final Dispatcher dispatcher;
  private final String name;
  private @Nullable Map<Slot, Map<Object, Listener>> listeners;

  private record Slot(String type, boolean capture) {}

  public EventTarget(Dispatcher dispatcher, String name) {
    this.dispatcher = dispatcher;
    this.name = name;
  }

  /** A short name for people, such as {@code button#buy}. */
  public String describe() {
    return name;
  }

  /** Adds a listener, unless the same one is already there. */
  public final void addListener(Listener listener) {
    if (listeners == null) {
      listeners = new HashMap<>();
    }
    listeners
        .computeIfAbsent(new Slot(listener.type(), listener.capture()), _ -> new LinkedHashMap<>())
        .putIfAbsent(listener.identity(), listener);
  }

  public final void removeListener(String type, boolean capture, Object identity) {
    Map<Object, Listener> slot = slot(type, capture);
    if (!slot.isEmpty()) {
      slot.remove(identity);
    }
  }

  public final boolean hasListeners(String type) {
    return !slot(type, false).isEmpty() || !slot(type, true).isEmpty();
  }

  /** Dispatches from inside the program, so microtasks wait. False if the event was cancelled. */
  public final boolean dispatch(DomEvent event) {
    return dispatch(event, false);
  }

  /** Dispatches on an empty stack, so microtasks run after each listener. */
  public final boolean dispatchFromLoop(DomEvent event) {
    return dispatch(event, true);
  }

  public final boolean dispatch(DomEvent event, boolean stackIsEmpty) {
    return dispatcher.dispatch(this, event, stackIsEmpty);
  }

  @Override
  public String interfaceName() {
    return name;
  }

  public final Dispatcher dispatcher() {
    return dispatcher;
  }

  /** The next target that a bubbling event reaches. */
  @Nullable EventTarget outerTarget() {
    return null;
  }

  final List<Listener> listeners(String type, boolean capture) {
    return List.copyOf(slot(type, capture).values());
  }

  final boolean stillHas(Listener listener) {
    return listener.equals(slot(listener.type(), listener.capture()).get(listener.identity()));
  }

  private Map<Object, Listener> slot(String type, boolean capture) {
    return listeners == null ? Map.of() : listeners.getOrDefault(new Slot(type, capture), Map.of());
  }
}
