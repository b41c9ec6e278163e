package dev.fiberscope.script.react;

import dev.fiberscope.reconciler.value.Context;
import dev.fiberscope.reconciler.value.ElementType;
import dev.fiberscope.reconciler.value.Node;
import dev.fiberscope.reconciler.value.Thenable;
import dev.fiberscope.reconciler.value.Value;
import dev.fiberscope.script.engine.JsError;
import dev.fiberscope.script.engine.JsValue;
import dev.fiberscope.script.engine.Likeness;
import dev.fiberscope.script.inspect.Inspector;
import dev.fiberscope.trace.Inspected;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A JavaScript value, as the reconciler sees it. */
record ScriptValue(JsValue js, ScriptValues values) implements Value {
  static JsValue unwrap(Value value) {
    return ((ScriptValue) value).js;
  }

  static List<JsValue> unwrap(Value... all) {
    JsValue[] unwrapped = new JsValue[all.length];
    Arrays.setAll(unwrapped, index -> unwrap(all[index]));
    return Arrays.asList(unwrapped);
  }

  @Override
  public boolean isUndefined() {
    return js.isUndefined();
  }

  @Override
  public boolean isNullish() {
    return js.isNullish();
  }

  @Override
  public boolean isTruthy() {
    return js.isTruthy();
  }

  @Override
  public boolean isObject() {
    return js.isObject();
  }

  @Override
  public boolean isFunction() {
    return js.isFunction();
  }

  @Override
  public Value get(String name) {
    return values.of(js.get(name));
  }

  @Override
  public void set(String name, Value value) {
    js.set(name, unwrap(value));
  }

  @Override
  public List<String> keys() {
    return js.keys();
  }

  @Override
  public List<Value> elements() {
    return js.elements().stream().map(values::of).toList();
  }

  @Override
  public Value call(Value... arguments) {
    return values.of(js.apply(JsValue.UNDEFINED, unwrap(arguments)));
  }

  @Override
  public Value apply(Value self, Value... arguments) {
    return values.of(js.apply(unwrap(self), unwrap(arguments)));
  }

  @Override
  public Value construct(Value... arguments) {
    return values.of(js.construct(unwrap(arguments).toArray()));
  }

  @Override
  public Node asNode() {
    return values.reader.nodeOf(js);
  }

  @Override
  public ElementType asType() {
    return values.reader.typeOf(js);
  }

  @Override
  public @Nullable Context asContext() {
    return js.peer(Context.class);
  }

  @Override
  public @Nullable Thenable asThenable() {
    if (!js.isObject() || js.isFunction()) {
      return null;
    }
    Thenable ours = js.peer(Thenable.class);
    return ours == null && hasMethod("then") ? new ScriptThenable(js, values) : ours;
  }

  @Override
  public RuntimeException asException() {
    return JsError.of(js);
  }

  @Override
  public boolean isLike(Value other, int most) {
    return Likeness.holds(js, unwrap(other), most);
  }

  @Override
  public Inspected inspect() {
    return Inspector.inspect(js);
  }

  @Override
  public String preview() {
    return js.peer(Thenable.class) != null ? "Thenable" : Inspector.preview(js);
  }

  // Written out because a record's own equals is slow until the JIT has got to it.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ScriptValue that && js.equals(that.js);
  }

  @Override
  public int hashCode() {
    return js.hashCode();
  }
}
