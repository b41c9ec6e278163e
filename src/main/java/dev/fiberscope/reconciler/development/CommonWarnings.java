package dev.fiberscope.reconciler.development;

import dev.fiberscope.reconciler.fiber.Fiber;
import dev.fiberscope.reconciler.fiber.Warnings;
import dev.fiberscope.reconciler.value.ElementType;
import dev.fiberscope.reconciler.value.Node;
import dev.fiberscope.reconciler.value.Value;
import dev.fiberscope.reconciler.value.Values;
import dev.fiberscope.trace.FiberInfo;
import dev.fiberscope.trace.OutputEvent.Remark;
import dev.fiberscope.trace.OutputEvent.Topic;
import dev.fiberscope.trace.Recorder;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The warnings that people meet most, each given once. They are remarks in our own words. */
public final class CommonWarnings implements Warnings {
  private static final Map<String, String> PROPS_OF_ATTRIBUTES =
      Map.of("class", "className", "for", "htmlFor");
  private static final Set<String> FIELDS = Set.of("input", "textarea", "select");
  private static final Set<String> NOT_TYPED_INTO =
      Set.of("button", "checkbox", "image", "hidden", "radio", "reset", "submit");
  private static final List<String> EXCUSES =
      List.of("onChange", "onInput", "readOnly", "disabled");

  private final Recorder recorder;
  private final Values values;
  private final Set<Remark> given = new HashSet<>();
  private boolean foundUncachedSnapshot;

  public CommonWarnings(Recorder recorder, Values values) {
    this.recorder = recorder;
    this.values = values;
  }

  @Override
  public void checkChildren(Fiber parent, List<Value> children, boolean needsKeys) {
    Set<String> keys = new HashSet<>();
    for (Value child : children) {
      if (child.isFunction()) {
        warn(Topic.FUNCTION_AS_CHILD, ownerOf(parent));
      } else if (child.asNode() instanceof Node.Element element) {
        String key = element.key();
        if (key == null && needsKeys && !(element.type() instanceof ElementType.Portal)) {
          warn(Topic.MISSING_KEY, ownerOf(parent));
        } else if (key != null && !keys.add(key)) {
          warn(Topic.DUPLICATE_KEY, ownerOf(parent), key);
        }
      }
    }
  }

  @Override
  public void checkElement(Fiber element, String tag) {
    Value props = element.pendingProps;
    for (String name : props.keys()) {
      String meant = PROPS_OF_ATTRIBUTES.get(name);
      if (meant != null && !tag.contains("-")) {
        warn(Topic.ATTRIBUTE_AS_PROP, name, meant);
      }
    }
    if (!FIELDS.contains(tag)) {
      return;
    }
    boolean isTypedInto =
        NOT_TYPED_INTO.stream().map(values::of).noneMatch(props.get("type")::equals);
    String prop = isTypedInto ? "value" : "checked";
    boolean isControlled = !props.get(prop).isNullish();
    if (element.alternate == null) {
      if (isControlled && EXCUSES.stream().noneMatch(name -> props.get(name).isTruthy())) {
        warn(Topic.FIELD_WITHOUT_ON_CHANGE, ownerOf(element), prop);
      }
    } else if (tag.equals("input")
        && isControlled == element.alternate.props().get(prop).isNullish()) {
      warn(Topic.FIELD_CHANGES_CONTROL, ownerOf(element), prop);
    }
  }

  @Override
  public void checkUpdateWhileRendering(Fiber rendering, Fiber updated) {
    warn(Topic.UPDATE_WHILE_RENDERING, ownerOf(rendering), ownerOf(updated));
  }

  @Override
  public void checkSnapshot(Fiber fiber, Value snapshot, Value getSnapshot) {
    if (!foundUncachedSnapshot && !snapshot.equals(getSnapshot.call())) {
      foundUncachedSnapshot = true;
      warn(Topic.UNCACHED_SNAPSHOT, ownerOf(fiber));
    }
  }

  @Override
  public void checkCleanup(Fiber fiber, Value cleanup) {
    if (!cleanup.isUndefined() && !cleanup.isFunction()) {
      warn(Topic.EFFECT_RETURNS_VALUE, ownerOf(fiber));
    }
  }

  private void warn(Topic topic, String... details) {
    var remark = new Remark(topic, List.of(details));
    if (given.add(remark)) {
      recorder.record(remark);
    }
  }

  /** The name of the nearest component at or above the fiber. */
  private static String ownerOf(Fiber first) {
    Fiber fiber = first;
    while (fiber.parent != null && fiber.identity.info.kind() != FiberInfo.Kind.COMPONENT) {
      fiber = fiber.parent;
    }
    return fiber.identity.info.label();
  }
}
