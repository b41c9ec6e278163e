package dev.fiberscope.simulation;

import dev.fiberscope.script.engine.JsValue;
import dev.fiberscope.script.engine.Mirror;
import dev.fiberscope.script.engine.Realm;

/**
 * Refuses an {@code Array.from} whose result cannot fit in memory. The engine fills such an array
 * so slowly that the run would wait for its wall time limit and blame that.
 */
final class ArrayLimit {
  private static final int BYTES_PER_ITEM = 4;

  /** Past this the engine throws a {@code RangeError} by itself. */
  private static final double LONGEST_ARRAY = 0xFFFF_FFFFL;

  private ArrayLimit() {}

  static void install(Realm realm, Settings settings) {
    long maxItems = ((long) settings.whole(Setting.MAX_MEMORY) << 20) / BYTES_PER_ITEM;
    JsValue array = realm.global().get("Array");
    JsValue from = array.get("from");
    array
        .define()
        .hidden()
        .method(
            "from",
            call -> {
              double length = lengthOf(call.arg(0));
              if (length > maxItems && length <= LONGEST_ARRAY) {
                throw Limits.memory(settings);
              }
              return from.apply(call.self(), call.from(0));
            });
  }

  private static double lengthOf(JsValue source) {
    JsValue length = source.isObject() ? new Mirror(source).data("length") : JsValue.UNDEFINED;
    return length.isNumber() ? length.asDouble() : 0;
  }
}
