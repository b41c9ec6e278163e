package dev.fiberscope.host.dom;

import java.util.function.Consumer;

/**
 * An event listener.
 *
 * @param identity what makes two listeners of one type and phase the same, such as their function
 */
public record Listener(
    String type, boolean capture, boolean once, Object identity, Consumer<DomEvent> callback) {}
