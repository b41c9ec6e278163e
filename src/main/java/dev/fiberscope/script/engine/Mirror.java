package dev.fiberscope.script.engine;

import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.runtime.JSRealm;
import com.oracle.truffle.js.runtime.JSRuntime;
import com.oracle.truffle.js.runtime.Symbol;
import com.oracle.truffle.js.runtime.array.ScriptArray;
import com.oracle.truffle.js.runtime.builtins.JSArgumentsObject;
import com.oracle.truffle.js.runtime.builtins.JSArrayObject;
import com.oracle.truffle.js.runtime.builtins.JSBooleanObject;
import com.oracle.truffle.js.runtime.builtins.JSCollectionIteratorObject;
import com.oracle.truffle.js.runtime.builtins.JSDate;
import com.oracle.truffle.js.runtime.builtins.JSDateObject;
import com.oracle.truffle.js.runtime.builtins.JSErrorObject;
import com.oracle.truffle.js.runtime.builtins.JSFunctionObject;
import com.oracle.truffle.js.runtime.builtins.JSMapIteratorObject;
import com.oracle.truffle.js.runtime.builtins.JSMapObject;
import com.oracle.truffle.js.runtime.builtins.JSNumberObject;
import com.oracle.truffle.js.runtime.builtins.JSPromise;
import com.oracle.truffle.js.runtime.builtins.JSPromiseObject;
import com.oracle.truffle.js.runtime.builtins.JSProxyObject;
import com.oracle.truffle.js.runtime.builtins.JSRegExp;
import com.oracle.truffle.js.runtime.builtins.JSRegExpObject;
import com.oracle.truffle.js.runtime.builtins.JSSetObject;
import com.oracle.truffle.js.runtime.builtins.JSStringObject;
import com.oracle.truffle.js.runtime.builtins.JSTypedArrayObject;
import com.oracle.truffle.js.runtime.builtins.JSWeakMapObject;
import com.oracle.truffle.js.runtime.builtins.JSWeakSetObject;
import com.oracle.truffle.js.runtime.objects.JSDynamicObject;
import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.js.runtime.objects.JSProperty;
import com.oracle.truffle.js.runtime.objects.Null;
import com.oracle.truffle.js.runtime.objects.PropertyDescriptor;
import com.oracle.truffle.js.runtime.objects.Undefined;
import com.oracle.truffle.js.runtime.util.JSHashMap;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Looks into an object as a debugger does: no getter, proxy trap or other code ever runs. */
public final class Mirror {
  private final JSObject object;

  /** What an object holds besides its properties. */
  public sealed interface Content {
    record Plain() implements Content {}

    /** An array or a typed array; read its items with {@link #items}. */
    record Indexed(long length) implements Content {}

    /** A map or a set, with its first entries. The keys and values of a set are the same. */
    record Keyed(boolean isMap, int size, List<Entry> entries) implements Content {}

    /** An iterator of a map or a set; read what it has left with {@link #remaining}. */
    record Iteration(String name) implements Content {}

    record Weak() implements Content {}

    /** The result is null while the promise is pending. */
    record Promised(@Nullable JsValue result, boolean rejected) implements Content {}

    /** The kind is {@code Function}, {@code AsyncFunction} and so on, or {@code class}. */
    record Callable(String kind) implements Content {}

    record Failure() implements Content {}

    /** A date or a regular expression, which is its own best description. */
    record Literal(String text) implements Content {}

    record Boxed(JsValue primitive) implements Content {}
  }

  public record Entry(JsValue key, JsValue value) {}

  /** An item of an array, or a run of {@code holes} missing ones. */
  public record Item(JsValue value, long holes) {}

  /** An own enumerable property. An accessor has a {@code label} such as {@code [Getter]}. */
  public record Property(JsValue key, JsValue value, @Nullable String label) {}

  /** A proxy is shown as its target, as Node's console does. */
  public Mirror(JsValue value) {
    JSObject target = (JSObject) value.raw;
    while (target instanceof JSProxyObject proxy
        && proxy.getProxyTarget() instanceof JSObject next) {
      target = next;
    }
    this.object = target;
  }

  public Content content(int maxEntries) {
    return switch (object) {
      case JSArrayObject _, JSTypedArrayObject _ -> new Content.Indexed(array().length(object));
      case JSMapObject map -> keyed(true, map.getMap(), maxEntries);
      case JSSetObject set -> keyed(false, set.getMap(), maxEntries);
      case JSCollectionIteratorObject iterator ->
          new Content.Iteration(
              (iterator instanceof JSMapIteratorObject ? "Map" : "Set")
                  + (givesPairs(iterator) ? " Entries" : " Iterator"));
      case JSWeakMapObject _, JSWeakSetObject _ -> new Content.Weak();
      case JSPromiseObject promise ->
          new Content.Promised(
              JSPromise.isPending(promise) ? null : new JsValue(promise.getPromiseResult()),
              JSPromise.isRejected(promise));
      case JSFunctionObject function -> new Content.Callable(kindOf(function));
      case JSErrorObject _ -> new Content.Failure();
      case JSDateObject date ->
          new Content.Literal(
              Double.isNaN(date.getTimeMillis())
                  ? "Invalid Date"
                  : JSDate.toISOStringIntl(date.getTimeMillis(), JSRealm.get(null)).toString());
      case JSRegExpObject regex ->
          new Content.Literal(JSRegExp.prototypeToString(regex).toString());
      case JSNumberObject number -> new Content.Boxed(new JsValue(number.getNumber()));
      case JSStringObject string -> new Content.Boxed(new JsValue(string.getString()));
      case JSBooleanObject bool -> new Content.Boxed(new JsValue(bool.getBooleanValue()));
      default -> new Content.Plain();
    };
  }

  /** The name of the nearest named constructor; null for an object with no prototype. */
  public @Nullable String className() {
    if (prototype().isNull()) {
      return null;
    }
    if (object instanceof JSArgumentsObject) {
      return "[Arguments]";
    }
    for (JSDynamicObject at = prototypeOf(object); isOrdinary(at); at = prototypeOf(at)) {
      PropertyDescriptor constructor = JSObject.getOwnProperty(at, JSObject.CONSTRUCTOR);
      if (constructor != null && constructor.getValue() instanceof JSFunctionObject function) {
        String name = new Mirror(new JsValue(function)).text("name");
        if (!name.isEmpty()) {
          return name;
        }
      }
    }
    return "Object";
  }

  /** Its {@code Symbol.toStringTag}, or empty. */
  public String tag() {
    return text(new JsValue(Symbol.SYMBOL_TO_STRING_TAG));
  }

  public JsValue prototype() {
    return new JsValue(prototypeOf(object));
  }

  /** An own or inherited data property; undefined for an accessor. */
  public JsValue data(Object key) {
    Object name = JsValue.keyOf(key);
    for (JSDynamicObject at = object; isOrdinary(at); at = prototypeOf(at)) {
      PropertyDescriptor found = JSObject.getOwnProperty(at, name);
      if (found != null) {
        return found.isDataDescriptor() ? new JsValue(found.getValue()) : JsValue.UNDEFINED;
      }
    }
    return JsValue.UNDEFINED;
  }

  /** A data property that is a string; else empty. */
  public String text(Object key) {
    JsValue value = data(key);
    return value.isString() ? value.asString() : "";
  }

  /** The first items of an indexed object. */
  public List<Item> items(int max) {
    List<Item> items = new ArrayList<>();
    ScriptArray array = array();
    long length = array.length(object);
    for (long index = 0; index < length && items.size() < max; ) {
      if (array.hasElement(object, index)) {
        items.add(new Item(new JsValue(array.getElement(object, index++)), 0));
      } else {
        long next = Math.clamp(array.nextElementIndex(object, index), index + 1, length);
        items.add(new Item(JsValue.UNDEFINED, next - index));
        index = next;
      }
    }
    return items;
  }

  /** What an iterator has yet to give. It is not advanced. */
  public List<JsValue> remaining() {
    var iterator = (JSCollectionIteratorObject) object;
    List<JsValue> items = new ArrayList<>();
    boolean isDone = Undefined.instance.equals(iterator.getIteratedObject());
    for (var cursor = iterator.getNextIndex().copy(); !isDone && cursor.advance(); ) {
      var key = new JsValue(cursor.getKey());
      var value = iterator instanceof JSMapIteratorObject ? new JsValue(cursor.getValue()) : key;
      items.add(
          givesPairs(iterator)
              ? JsValue.of(List.of(key, value))
              : iterator.getIterationKind() == JSRuntime.ITERATION_KIND_KEY ? key : value);
    }
    return items;
  }

  private static boolean givesPairs(JSCollectionIteratorObject iterator) {
    return iterator.getIterationKind() == JSRuntime.ITERATION_KIND_KEY_PLUS_VALUE;
  }

  /** The first own enumerable properties, other than the items of an indexed object. */
  public List<Property> properties(int max) {
    List<Property> properties = new ArrayList<>();
    for (Object key : isOrdinary(object) ? keys(max) : List.of()) {
      if (properties.size() == max) {
        break;
      }
      if (!isEnumerable(key)) {
        continue;
      }
      boolean untouched =
          key instanceof TruffleString name && LazyProperty.isUntouched(object, name.toString());
      properties.add(
          untouched
              ? new Property(new JsValue(key), JsValue.UNDEFINED, "[Getter/Setter]")
              : propertyOf(new JsValue(key), JSObject.getOwnProperty(object, key)));
    }
    return properties;
  }

  /** Asks the shape where it can, since making a descriptor reads a lazy value or a stack. */
  private boolean isEnumerable(Object key) {
    var stored = object.getShape().getProperty(key);
    return stored == null || JSProperty.isEnumerable(stored);
  }

  /** Listing an object's keys in order sorts them all, which a glance at a huge one must not do. */
  private List<Object> keys(int max) {
    boolean hasItems =
        (JSObject.hasArray(object) && !(object instanceof JSArgumentsObject))
            || object instanceof JSStringObject;
    if (!hasItems && object.getShape().getPropertyCount() <= max * 8L) {
      return JSObject.ownPropertyKeys(object);
    }
    return object.getShape().getKeyList().stream().filter(JSRuntime::isPropertyKey).toList();
  }

  private static Property propertyOf(JsValue key, PropertyDescriptor found) {
    if (found.isDataDescriptor()) {
      return new Property(key, new JsValue(found.getValue()), null);
    }
    boolean reads = !Undefined.instance.equals(found.getGet());
    boolean writes = !Undefined.instance.equals(found.getSet());
    return new Property(
        key,
        JsValue.UNDEFINED,
        reads && writes ? "[Getter/Setter]" : reads ? "[Getter]" : "[Setter]");
  }

  private ScriptArray array() {
    return JSObject.getArray(object);
  }

  private static Content keyed(boolean isMap, JSHashMap map, int max) {
    List<Entry> entries = new ArrayList<>();
    for (var cursor = map.getEntries(); entries.size() < max && cursor.advance(); ) {
      var key = new JsValue(cursor.getKey());
      entries.add(new Entry(key, isMap ? new JsValue(cursor.getValue()) : key));
    }
    return new Content.Keyed(isMap, map.size(), entries);
  }

  private static String kindOf(JSFunctionObject function) {
    var data = function.getFunctionData();
    return data.isClassConstructor()
        ? "class"
        : (data.isAsync() ? "Async" : "") + (data.isGenerator() ? "Generator" : "") + "Function";
  }

  private static boolean isOrdinary(JSDynamicObject object) {
    return object instanceof JSObject && !(object instanceof JSProxyObject);
  }

  private static JSDynamicObject prototypeOf(JSDynamicObject object) {
    return isOrdinary(object) ? JSObject.getPrototype(object) : Null.instance;
  }
}
