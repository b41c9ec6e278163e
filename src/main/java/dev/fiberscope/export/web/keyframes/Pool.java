package dev.fiberscope.export.web.keyframes;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Numbers things in the order in which they are first met. */
final class Pool<T> {
  private final Map<T, Integer> ids = new LinkedHashMap<>();

  int idOf(T thing) {
    return ids.computeIfAbsent(thing, _ -> ids.size());
  }

  List<T> all() {
    return List.copyOf(ids.keySet());
  }
}
