package dev.fiberscope.script.inspect;

import dev.fiberscope.host.dom.DomEvent;
import dev.fiberscope.host.dom.EventTarget;
import dev.fiberscope.trace.Inspected;

/** Shows an event by what tells it from the others. */
record EventPreview(DomEvent event) implements Inspectable {
  @Override
  public Inspected inspect() {
    EventTarget target = event.target();
    return Inspected.leaf(
        Inspected.Kind.OBJECT,
        "%s { type: '%s', target: %s, isTrusted: %s }"
            .formatted(
                event.interfaceName(),
                event.type(),
                target == null ? null : target.describe(),
                event.trusted()));
  }
}
