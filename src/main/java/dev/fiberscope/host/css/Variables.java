package dev.fiberscope.host.css;

import dev.fiberscope.trace.page.CssValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An element's custom properties, and the {@code var()} that reads them. */
final class Variables {
  /** A value that grows past this many parts is taken for invalid. */
  private static final int MOST_PARTS = 5_000;

  private static final int DEEPEST = 64;

  private final Map<String, List<CssValue>> values;
  private final Map<String, List<CssValue>> unresolved;
  private int partsLeft;

  /** {@code declared} may refer to each other, and to those that are inherited. */
  Variables(Map<String, List<CssValue>> inherited, Map<String, List<CssValue>> declared) {
    unresolved = new HashMap<>(declared);
    unresolved.values().removeIf(value -> CssValue.of(value).word().equals("inherit"));
    values = unresolved.isEmpty() ? inherited : new HashMap<>(inherited);
    for (String name : List.copyOf(unresolved.keySet())) {
      partsLeft = MOST_PARTS;
      var _ = valueOf(name, 0);
    }
  }

  Map<String, List<CssValue>> values() {
    return values;
  }

  /** Null if it needs one that has no value. */
  @Nullable List<CssValue> substitute(List<CssValue> written) {
    partsLeft = MOST_PARTS;
    return substitute(written, 0);
  }

  /** One that is being worked out has no value, which breaks any circle. */
  private @Nullable List<CssValue> valueOf(String name, int depth) {
    List<CssValue> written = unresolved.remove(name);
    if (written != null) {
      values.remove(name);
      List<CssValue> value =
          CssValue.of(written).word().equals("initial") ? null : substitute(written, depth);
      if (value != null) {
        values.put(name, value);
      }
    }
    return values.get(name);
  }

  private @Nullable List<CssValue> substitute(List<CssValue> written, int depth) {
    partsLeft -= written.size();
    if (partsLeft < 0 || depth > DEEPEST) {
      return null;
    }
    List<CssValue> result = new ArrayList<>();
    for (CssValue value : written) {
      if (!(value instanceof CssValue.Call(String name, List<CssValue> arguments))) {
        result.add(value);
        continue;
      }
      List<CssValue> inner = arguments;
      if (name.equals("var")) {
        inner = arguments.isEmpty() ? null : valueOf(arguments.getFirst().word(), depth + 1);
        inner =
            inner == null && arguments.size() > 1 ? arguments.subList(2, arguments.size()) : inner;
      }
      inner = inner == null ? null : substitute(inner, depth + 1);
      if (inner == null) {
        return null;
      }
      result.addAll(name.equals("var") ? inner : List.of(new CssValue.Call(name, inner)));
    }
    return result;
  }
}
