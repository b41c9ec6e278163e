package dev.fiberscope.reconciler;

import dev.fiberscope.reconciler.value.Context;
import dev.fiberscope.reconciler.value.ElementType;
import dev.fiberscope.reconciler.value.Node;
import dev.fiberscope.reconciler.value.Thenable;
import dev.fiberscope.reconciler.value.Value;
import dev.fiberscope.trace.Inspected;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A value in plain Java: a string, a boolean, a list, a map, a function or a node. */
record Plain(Object content) implements Value {
  static final Plain UNDEFINED = new Plain(Nothing.UNDEFINED);
  static final Plain NULL = new Plain(Nothing.NULL);

  private enum Nothing {
    UNDEFINED,
    NULL
  }

  /** Its identity is what counts, as for a JavaScript object. */
  static final class Properties {
    final Map<String, Value> values = new LinkedHashMap<>();
  }

  interface Body {
    Value call(Value... arguments);
  }

  static final class Thrown extends RuntimeException {
    final transient Value value;

    Thrown(Value value) {
      this.value = value;
    }
  }

  static Value function(Body body) {
    return new Plain(body);
  }

  @Override
  public boolean isUndefined() {
    return content == Nothing.UNDEFINED;
  }

  @Override
  public boolean isNullish() {
    return content instanceof Nothing;
  }

  @Override
  public boolean isTruthy() {
    return !isNullish() && !content.equals(false);
  }

  @Override
  public boolean isObject() {
    return content instanceof Properties || content instanceof List || isFunction();
  }

  @Override
  public boolean isFunction() {
    return content instanceof Body;
  }

  @Override
  public Value get(String name) {
    return content instanceof Properties object
        ? object.values.getOrDefault(name, UNDEFINED)
        : UNDEFINED;
  }

  @Override
  public void set(String name, Value value) {
    ((Properties) content).values.put(name, value);
  }

  @Override
  public List<String> keys() {
    return content instanceof Properties object ? List.copyOf(object.values.keySet()) : List.of();
  }

  @Override
  public List<Value> elements() {
    return ((List<?>) content).stream().map(Value.class::cast).toList();
  }

  @Override
  public Value call(Value... arguments) {
    return ((Body) content).call(arguments);
  }

  @Override
  public Value apply(Value self, Value... arguments) {
    return call(arguments);
  }

  @Override
  public Value construct(Value... arguments) {
    return call(arguments);
  }

  @Override
  public Node asNode() {
    return switch (content) {
      case Node node -> node;
      case String _ -> new Node.Text(this);
      case List<?> _ -> new Node.Many(this, false);
      default -> new Node.Empty();
    };
  }

  @Override
  public ElementType asType() {
    return isFunction()
        ? new ElementType.FunctionComponent(this, this, "Component")
        : new ElementType.Host(preview());
  }

  @Override
  public Context asContext() {
    return content instanceof Context context ? context : null;
  }

  @Override
  public Thenable asThenable() {
    return content instanceof Thenable thenable ? thenable : null;
  }

  @Override
  public RuntimeException asException() {
    return new Thrown(this);
  }

  @Override
  public Inspected inspect() {
    return Inspected.leaf(Inspected.Kind.STRING, preview());
  }

  @Override
  public String preview() {
    return content instanceof String text ? text : content.getClass().getSimpleName();
  }
}
