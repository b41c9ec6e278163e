package dev.fiberscope.script.engine;

import com.oracle.truffle.js.runtime.builtins.intl.JSCollator;
import com.oracle.truffle.js.runtime.builtins.intl.JSCollatorObject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the collator from one {@code localeCompare} to the next, as V8 does. The engine makes one
 * for each call, and would take seconds to sort a long list.
 */
final class LocaleCompare {
  private final JsValue constructor;
  private List<Object> lastRequest = List.of();
  private @Nullable JSCollatorObject collator;

  private LocaleCompare(JsValue constructor) {
    this.constructor = constructor;
  }

  static void install(JsValue global) {
    var comparer = new LocaleCompare(global.get("Intl").get("Collator"));
    global
        .get("String")
        .get("prototype")
        .define()
        .hidden()
        .method("localeCompare", comparer::compare);
  }

  private int compare(JsCall call) {
    if (call.self().isNullish()) {
      throw JsError.typeError("String.prototype.localeCompare called on null or undefined");
    }
    String left = call.self().asString();
    String right = call.arg(0).asString();
    List<Object> request = List.of(contentOf(call.arg(1)), contentOf(call.arg(2)));
    if (collator == null || !request.equals(lastRequest)) {
      collator = (JSCollatorObject) constructor.construct(call.arg(1), call.arg(2)).raw;
      lastRequest = request;
    }
    return JSCollator.compare(collator, left, right);
  }

  /** A comparator writes its options as a literal, so they are a new object at each call. */
  private static Object contentOf(JsValue value) {
    return value.isObject()
        ? value.keys().stream().map(key -> List.of(key, value.get(key))).toList()
        : value.raw;
  }
}
