package dev.fiberscope.script.engine;

import com.oracle.truffle.api.object.HiddenKey;
import com.oracle.truffle.js.runtime.Strings;
import com.oracle.truffle.js.runtime.objects.JSDynamicObject;
import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.js.runtime.objects.JSObjectUtil;
import com.oracle.truffle.js.runtime.objects.PropertyProxy;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A data property whose value is made on first use. It is part of an object's shape, which all
 * realms share, so there is one for each name and the values live in the object.
 */
final class LazyProperty extends PropertyProxy {
  private static final HiddenKey VALUES = new HiddenKey("LazyValues");
  private static final Map<String, LazyProperty> BY_NAME = new ConcurrentHashMap<>();

  private final String name;

  /** Each name maps to its supplier until it is read or written, and then to its value. */
  private record Values(Map<String, Object> byName) {}

  private LazyProperty(String name) {
    this.name = name;
  }

  static void define(
      JSObject object, String name, Supplier<? extends @Nullable Object> value, int attributes) {
    if (!JSObjectUtil.hasHiddenProperty(object, VALUES)) {
      JSObjectUtil.putHiddenProperty(object, VALUES, new Values(new HashMap<>()));
    }
    valuesOf(object).put(name, value);
    JSObjectUtil.defineProxyProperty(
        object,
        Strings.fromJavaString(name),
        BY_NAME.computeIfAbsent(name, LazyProperty::new),
        attributes);
  }

  /** Whether the property is lazy and nothing has read or written it yet. */
  static boolean isUntouched(JSObject object, String name) {
    return JSObjectUtil.hasHiddenProperty(object, VALUES)
        && valuesOf(object).get(name) instanceof Supplier<?>;
  }

  @Override
  public Object get(JSDynamicObject store) {
    Object value = valuesOf(store).getOrDefault(name, JsValue.UNDEFINED.raw);
    if (value instanceof Supplier<?> supplier) {
      try {
        value = JsValue.unwrap(supplier.get());
      } catch (JsError error) {
        throw error.thrown;
      }
      set(store, value);
    }
    return value;
  }

  @Override
  public boolean set(JSDynamicObject store, Object value) {
    valuesOf(store).put(name, value);
    return true;
  }

  private static Map<String, Object> valuesOf(JSDynamicObject store) {
    return ((Values) JSObjectUtil.getHiddenProperty(store, VALUES)).byName();
  }
}
