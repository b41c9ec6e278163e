package dev.fiberscope.script.engine;

import com.oracle.truffle.api.exception.AbstractTruffleException;
import com.oracle.truffle.api.object.HiddenKey;
import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.runtime.BigInt;
import com.oracle.truffle.js.runtime.JSRealm;
import com.oracle.truffle.js.runtime.JSRuntime;
import com.oracle.truffle.js.runtime.Strings;
import com.oracle.truffle.js.runtime.Symbol;
import com.oracle.truffle.js.runtime.builtins.JSArray;
import com.oracle.truffle.js.runtime.builtins.JSFunctionObject;
import com.oracle.truffle.js.runtime.objects.JSDynamicObject;
import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.js.runtime.objects.JSObjectUtil;
import com.oracle.truffle.js.runtime.objects.Null;
import com.oracle.truffle.js.runtime.objects.Undefined;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Any JavaScript value. Two are equal when {@code Object.is} says so.
 *
 * <p>A parameter of type {@code Object} takes what {@link #of} takes. Whatever can run the
 * program's code may throw a {@link JsError}.
 */
public final class JsValue {
  public static final JsValue UNDEFINED = new JsValue(Undefined.instance);
  public static final JsValue NULL = new JsValue(Null.instance);

  private static final HiddenKey PEER = new HiddenKey("Peer");
  private static final JsValue ITERATOR = new JsValue(Symbol.SYMBOL_ITERATOR);

  final Object raw;

  JsValue(Object raw) {
    this.raw = raw;
  }

  /** Converts a JsValue, null, string, number or boolean, or a list of them (to an array). */
  public static JsValue of(@Nullable Object value) {
    return value instanceof JsValue same ? same : new JsValue(unwrap(value));
  }

  public boolean isUndefined() {
    return raw.equals(Undefined.instance);
  }

  public boolean isNull() {
    return raw.equals(Null.instance);
  }

  public boolean isNullish() {
    return isUndefined() || isNull();
  }

  public boolean isBoolean() {
    return raw instanceof Boolean;
  }

  public boolean isNumber() {
    return JSRuntime.isNumber(raw) || raw instanceof Long;
  }

  public boolean isBigInt() {
    return raw instanceof BigInt;
  }

  public boolean isString() {
    return raw instanceof TruffleString;
  }

  public boolean isSymbol() {
    return raw instanceof Symbol;
  }

  /** Whether it is not a primitive, so functions and arrays count. */
  public boolean isObject() {
    return raw instanceof JSObject;
  }

  public boolean isFunction() {
    return raw instanceof JSObject && JSRuntime.isCallable(raw);
  }

  /** Whether it is a function that is written in JavaScript. */
  public boolean isUserFunction() {
    return raw instanceof JSFunctionObject function && !function.getFunctionData().isBuiltin();
  }

  public boolean isArray() {
    return raw instanceof JSObject && guarded(() -> JSRuntime.isArray(raw));
  }

  public boolean isIterable() {
    return !isNullish() && get(ITERATOR).isFunction();
  }

  public boolean isTruthy() {
    return JSRuntime.toBoolean(raw);
  }

  public String typeOf() {
    return JSRuntime.typeof(raw).toJavaStringUncached();
  }

  /** As {@code String(value)}. */
  public String asString() {
    return raw instanceof Symbol ? raw.toString() : guarded(() -> JSRuntime.toJavaString(raw));
  }

  /** A primitive as text, cut short with an ellipsis. It is quick however long the value is. */
  public String abbreviated(int maxLength) {
    if (raw instanceof TruffleString text && Strings.length(text) > maxLength) {
      return Strings.lazySubstring(text, 0, maxLength) + "…";
    }
    if (raw instanceof BigInt number && number.bitLength() > maxLength * 3) {
      return "(" + number.bitLength() + " bits)";
    }
    return asString();
  }

  /** As {@code +value}. */
  public double asDouble() {
    return guarded(() -> JSRuntime.toDouble(raw));
  }

  /** As {@code value | 0}. */
  public int asInt() {
    return guarded(() -> JSRuntime.toInt32(raw));
  }

  /** This value, or {@code fallback} if it is undefined. */
  public JsValue or(@Nullable Object fallback) {
    return isUndefined() ? of(fallback) : this;
  }

  /** As {@code value?.[key]}, so options that were left out read as undefined. */
  public JsValue get(Object key) {
    return isNullish() ? UNDEFINED : guarded(() -> new JsValue(JSObject.get(boxed(), keyOf(key))));
  }

  /** As {@code key in value}; false for a primitive. */
  public boolean has(Object key) {
    return raw instanceof JSObject object
        && guarded(() -> JSObject.hasProperty(object, keyOf(key)));
  }

  /** Assigns a property, and returns this value. */
  public JsValue set(Object key, @Nullable Object value) {
    guarded(() -> JSObject.set(boxed(), keyOf(key), unwrap(value)));
    return this;
  }

  public void delete(Object key) {
    guarded(() -> JSObject.delete(boxed(), keyOf(key)));
  }

  /** As {@code Object.keys}; empty for a primitive. */
  public List<String> keys() {
    if (!(raw instanceof JSObject object)) {
      return List.of();
    }
    List<String> names = new ArrayList<>();
    for (TruffleString name : guarded(() -> JSObject.enumerableOwnNames(object))) {
      names.add(name.toJavaStringUncached());
    }
    return names;
  }

  /** As {@code Object.getOwnPropertyNames}, of an object. */
  List<String> ownNames() {
    return guarded(() -> JSObject.ownPropertyKeys(boxed())).stream()
        .filter(TruffleString.class::isInstance)
        .map(Object::toString)
        .toList();
  }

  /** As {@code [...value]}. */
  public List<JsValue> elements() {
    List<JsValue> elements = new ArrayList<>();
    if (raw instanceof JSObject array && JSArray.isJSArray(array)) {
      for (long index = 0; index < JSArray.arrayGetLength(array); index++) {
        long at = index;
        elements.add(guarded(() -> new JsValue(JSObject.get(array, at))));
      }
      return elements;
    }
    if (!isIterable()) {
      throw JsError.typeError(typeOf() + " is not iterable");
    }
    JsValue iterator = invoke(ITERATOR);
    for (JsValue next = iterator.invoke("next");
        !next.get("done").isTruthy();
        next = iterator.invoke("next")) {
      elements.add(next.get("value"));
    }
    return elements;
  }

  /** Calls it with no {@code this}. The user's functions record their own frames. */
  public JsValue call(@Nullable Object... arguments) {
    return apply(UNDEFINED, Arrays.asList(arguments));
  }

  public JsValue apply(JsValue self, List<? extends @Nullable Object> arguments) {
    return guarded(() -> new JsValue(JSRuntime.call(raw, self.raw, unwrapAll(arguments))));
  }

  /** As {@code value[method](...arguments)}. */
  public JsValue invoke(Object method, @Nullable Object... arguments) {
    return get(method).apply(this, Arrays.asList(arguments));
  }

  /** As {@code new value(...arguments)}. */
  public JsValue construct(@Nullable Object... arguments) {
    return guarded(
        () -> new JsValue(JSRuntime.construct(raw, unwrapAll(Arrays.asList(arguments)))));
  }

  /** Starts to add methods, accessors and lazy properties to this object. */
  public Members define() {
    return new Members(this, true);
  }

  /** Ties a Java object to this object, out of the program's sight, and returns this value. */
  public JsValue attach(Object peer) {
    JSObjectUtil.putHiddenProperty((JSObject) raw, PEER, peer);
    return this;
  }

  /** The Java object that was attached, if there is one of this type. */
  public <T> @Nullable T peer(Class<T> type) {
    Object peer =
        raw instanceof JSObject object ? JSObjectUtil.getHiddenProperty(object, PEER) : null;
    return type.isInstance(peer) ? type.cast(peer) : null;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof JsValue that && JSRuntime.isSameValue(raw, that.raw);
  }

  @Override
  public int hashCode() {
    return isNumber() ? Double.hashCode(asDouble()) : raw.hashCode();
  }

  /** For debugging: it runs none of the program's code. */
  @Override
  public String toString() {
    return isObject() ? typeOf() : asString();
  }

  private JSDynamicObject boxed() {
    return (JSDynamicObject) JSRuntime.toObject(raw);
  }

  static Object keyOf(Object key) {
    return JSRuntime.toPropertyKey(unwrap(key));
  }

  static Object unwrap(@Nullable Object value) {
    return switch (value) {
      case null -> Null.instance;
      case JsValue js -> js.raw;
      case String text -> Strings.fromJavaString(text);
      case Boolean _, Integer _ -> value;
      case Number number -> JSRuntime.doubleToNarrowestNumber(number.doubleValue());
      case List<?> list -> {
        JSRealm realm = JSRealm.get(null);
        yield JSArray.createZeroBasedObjectArray(realm.getContext(), realm, unwrapAll(list));
      }
      default -> throw new IllegalArgumentException("Not a JavaScript value: " + value.getClass());
    };
  }

  private static Object[] unwrapAll(List<? extends @Nullable Object> values) {
    Object[] raws = new Object[values.size()];
    for (int i = 0; i < raws.length; i++) {
      raws[i] = unwrap(values.get(i));
    }
    return raws;
  }

  /** Runs engine code, and turns what JavaScript throws into a {@link JsError}. */
  static <T> T guarded(Supplier<T> code) {
    try {
      return code.get();
    } catch (AbstractTruffleException thrown) {
      throw new JsError(thrown);
    }
  }
}
