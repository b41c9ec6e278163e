package dev.fiberscope.script.react;

import static java.util.Objects.requireNonNull;

import dev.fiberscope.reconciler.value.Context;
import dev.fiberscope.reconciler.value.ElementType;
import dev.fiberscope.reconciler.value.Node;
import dev.fiberscope.reconciler.value.Value;
import dev.fiberscope.reconciler.version.Behavior;
import dev.fiberscope.reconciler.version.ReactVersion;
import dev.fiberscope.script.engine.JsValue;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the children and the element types that a program makes. */
final class ElementReader {
  final Marks marks;

  private static final Node EMPTY = new Node.Empty();

  private final ScriptValues values;
  private final ReactVersion version;
  private final Map<JsValue, ElementType> types = new HashMap<>();

  ElementReader(ScriptValues values, Marks marks, ReactVersion version) {
    this.values = values;
    this.marks = marks;
    this.version = version;
    types.put(marks.fragment, ElementType.Builtin.FRAGMENT);
    types.put(marks.strictMode, ElementType.Builtin.STRICT_MODE);
    types.put(marks.profiler, ElementType.Builtin.PROFILER);
    types.put(marks.suspense, ElementType.Builtin.SUSPENSE);
    types.put(marks.activity, ElementType.Builtin.ACTIVITY);
  }

  boolean isText(JsValue value) {
    return value.isString()
        || value.isNumber()
        || (value.isBigInt() && version.has(Behavior.BIGINT_CHILDREN));
  }

  Node nodeOf(JsValue child) {
    if (!child.isObject() || child.isFunction()) {
      String text = isText(child) ? child.asString() : "";
      return text.isEmpty()
          ? EMPTY
          : new Node.Text(child.isString() ? values.of(child) : values.of(text));
    }
    JsValue mark = child.get(Marks.KEY);
    if (mark.equals(marks.element)) {
      return elementOf(child);
    }
    if (mark.equals(marks.portal) && child.peer(ElementType.class) != null) {
      return new Node.Element(
          requireNonNull(child.peer(ElementType.class)),
          keyOf(child),
          null,
          values.of(child.get("children")));
    }
    Value value = values.of(child);
    if (child.isArray() || child.isIterable()) {
      return new Node.Many(value, child.peer(Elements.WrittenOut.class) == null);
    }
    return version.has(Behavior.USABLE_CHILDREN)
            && (value.asThenable() != null || value.asContext() != null)
        ? new Node.Usable(value)
        : new Node.Invalid(value.preview());
  }

  private Node elementOf(JsValue element) {
    ElementType type = typeOf(element.get("type"));
    JsValue props = element.get("props");
    JsValue ref =
        type != ElementType.Builtin.FRAGMENT || version.has(Behavior.FRAGMENT_REFS)
            ? element.get("ref")
            : JsValue.NULL;
    return new Node.Element(
        type,
        keyOf(element),
        ref.isNullish() ? null : values.of(ref),
        values.of(type == ElementType.Builtin.FRAGMENT ? props.get("children") : props));
  }

  private static @Nullable String keyOf(JsValue element) {
    JsValue key = element.get("key");
    return key.isNullish() ? null : key.asString();
  }

  ElementType typeOf(JsValue type) {
    ElementType known = types.get(type);
    if (known == null) {
      known = classify(type);
      types.put(type, known);
    }
    return known;
  }

  private ElementType classify(JsValue type) {
    Value declared = values.of(type);
    if (type.isString()) {
      return new ElementType.Host(type.asString());
    }
    if (type.isFunction()) {
      return type.get("prototype").get("isReactComponent").isTruthy()
          ? new ElementType.ClassComponent(declared, nameOf(type, type))
          : new ElementType.FunctionComponent(declared, declared, nameOf(type, type));
    }
    JsValue mark = type.isObject() ? type.get(Marks.KEY) : JsValue.UNDEFINED;
    Context context = declared.asContext();
    if (context != null) {
      return mark.equals(marks.provider)
          ? new ElementType.Provider(context)
          : new ElementType.Consumer(context);
    }
    if (mark.equals(marks.forwardRef)) {
      return new ElementType.FunctionComponent(
          declared, declared.get("render"), nameOf(type, type.get("render")));
    }
    if (mark.equals(marks.memo)) {
      return new ElementType.Memo(declared, typeOf(type.get("type")), declared.get("compare"));
    }
    return mark.equals(marks.lazy)
        ? new ElementType.Lazy(declared, declared.get("_init"))
        : new ElementType.Invalid(declared.preview());
  }

  private String nameOf(JsValue type, JsValue function) {
    return Stream.of(type.get("displayName"), function.get("name"))
        .filter(name -> name.isString() && name.isTruthy())
        .map(JsValue::asString)
        .findFirst()
        .orElseGet(
            () -> {
              String declared = values.realm.calleeOf(function).name();
              return declared.isEmpty() ? "Anonymous" : declared;
            });
  }
}
