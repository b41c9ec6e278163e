package dev.fiberscope.script.engine;

import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.runtime.JSRuntime;
import com.oracle.truffle.js.runtime.Strings;
import com.oracle.truffle.js.runtime.builtins.JSArrayObject;
import com.oracle.truffle.js.runtime.builtins.JSDictionary;
import com.oracle.truffle.js.runtime.builtins.JSMapObject;
import com.oracle.truffle.js.runtime.builtins.JSSetObject;
import com.oracle.truffle.js.runtime.builtins.JSTypedArrayObject;
import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.js.runtime.objects.JSOrdinaryObject;
import dev.fiberscope.host.dom.Node;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Measures values for {@link Prices}, without running any of the program's code. */
final class Sizes {
  private Sizes() {}

  /** Characters, items or entries; 0 for a value that has none. */
  static double length(JsValue value) {
    return switch (value.raw) {
      case TruffleString text -> Strings.length(text);
      case JSArrayObject array -> (double) array.getArrayType().length(array);
      case JSTypedArrayObject array -> (double) array.getArrayType().length(array);
      case JSMapObject map -> map.getMap().size();
      case JSSetObject set -> set.getMap().size();
      default -> 0;
    };
  }

  static boolean isTypedArray(JsValue value) {
    return value.raw instanceof JSTypedArrayObject;
  }

  static double properties(JsValue value) {
    if (!(value.raw instanceof JSOrdinaryObject object)) {
      return length(value);
    }
    return JSDictionary.isJSDictionaryObject(object)
        ? JSObject.ownPropertyKeys(object).size()
        : object.getShape().getPropertyCount();
  }

  /** Whether its keys are numbers, which V8 keeps in an array. */
  static boolean isIndexed(JsValue value) {
    if (!(value.raw instanceof JSOrdinaryObject object)) {
      return true;
    }
    List<Object> keys = JSObject.ownPropertyKeys(object);
    return keys.isEmpty() || JSRuntime.isArrayIndex(keys.getFirst());
  }

  /** The properties and items of a plain value, at any depth. */
  static double valuesIn(JsValue root) {
    Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    Deque<Object> left = new ArrayDeque<>(List.of(root.raw));
    double count = 0;
    for (Object value = left.poll(); value != null; value = left.poll()) {
      count++;
      if ((value instanceof JSOrdinaryObject || value instanceof JSArrayObject)
          && seen.add(value)) {
        for (Object key : JSObject.ownPropertyKeys((JSObject) value)) {
          Object member = JSObject.getOwnProperty((JSObject) value, key).getValue();
          if (member != null) {
            left.add(member);
          }
        }
      }
    }
    return count;
  }

  /** The elements below a DOM node, up to {@code last} if that is one of them. */
  static double elementsIn(JsValue parent, @Nullable JsValue last) {
    Node root = parent.peer(Node.class);
    Node end = last == null ? null : last.peer(Node.class);
    return root == null ? 0 : (double) root.descendants().takeWhile(at -> !at.equals(end)).count();
  }
}
