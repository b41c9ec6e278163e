package dev.fiberscope.script.engine.loop;

import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.runtime.JSRuntime;
import com.oracle.truffle.js.runtime.Strings;
import com.oracle.truffle.js.runtime.array.ScriptArray;
import com.oracle.truffle.js.runtime.builtins.JSArrayBufferView;
import com.oracle.truffle.js.runtime.builtins.JSArrayObject;
import com.oracle.truffle.js.runtime.builtins.JSTypedArrayObject;
import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.js.runtime.objects.JSOrdinaryObject;
import com.oracle.truffle.js.runtime.objects.PropertyDescriptor;
import org.jspecify.annotations.Nullable;

/**
 * How a compiled loop reads from objects. A read that could run code, or that finds nothing, throws
 * {@link NotArithmetic} and is left to the interpreter.
 */
final class Reads {
  private Reads() {}

  /**
   * One {@code .name} in a loop. Compiled code changes no object, so until it ends the same owner
   * has the same value.
   */
  static final class Property {
    private final TruffleString name;
    private @Nullable Object lastOwner;
    private Object lastValue = 0;

    Property(String name) {
      this.name = Strings.fromJavaString(name);
    }
  }

  @SuppressWarnings("ReferenceEquality")
  static Object property(Object owner, Object site) {
    var property = (Property) site;
    if (owner != property.lastOwner) {
      property.lastValue = lookUp(owner, property.name);
      property.lastOwner = owner;
    }
    return property.lastValue;
  }

  static Object element(Object owner, double index) {
    long whole = (long) index;
    ScriptArray items = itemsOf(owner);
    if (whole == index
        && whole >= 0
        && items != null
        && items.hasElement((JSObject) owner, whole)) {
      return items.getElement((JSObject) owner, whole);
    }
    throw new NotArithmetic();
  }

  static double number(Object value) {
    return switch (value) {
      case Integer whole -> whole;
      case Double fraction -> fraction;
      default -> {
        NotArithmetic.unless(JSRuntime.isNumber(value));
        yield ((Number) value).doubleValue();
      }
    };
  }

  /** The global object, a module and {@code arguments} are left out: they show variables. */
  private static Object lookUp(Object owner, TruffleString name) {
    if (name.equals(Strings.LENGTH) && owner instanceof TruffleString text) {
      return Strings.length(text);
    }
    ScriptArray items = itemsOf(owner);
    if (name.equals(Strings.LENGTH) && items != null) {
      return (double) items.length((JSObject) owner);
    }
    PropertyDescriptor found =
        owner instanceof JSOrdinaryObject object ? JSObject.getOwnProperty(object, name) : null;
    if (found == null || !found.isDataDescriptor()) {
      throw new NotArithmetic();
    }
    return found.getValue();
  }

  private static @Nullable ScriptArray itemsOf(Object owner) {
    return switch (owner) {
      case JSArrayObject array -> array.getArrayType();
      case JSTypedArrayObject typed
          when !JSArrayBufferView.isOutOfBounds(typed, JSObject.getJSContext(typed)) ->
          typed.getArrayType();
      default -> null;
    };
  }
}
