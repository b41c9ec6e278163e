package dev.fiberscope.script.engine;

import dev.fiberscope.script.RunAbort;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** The packages that are built in. They are never looked for on disk. */
final class Packages {
  /** Playgrounds import a package by its address on a CDN: {@code https://esm.sh/react@19}. */
  private static final Pattern CDN =
      Pattern.compile("^https://(?:esm\\.sh|cdn\\.skypack\\.dev)/([^@/?]+)(?:@[^/?]*)?([^?]*).*");

  /** A second React from {@code node_modules} would run unseen. */
  private static final Pattern RESERVED =
      Pattern.compile("node:.*|(react|react-dom|scheduler)(/.*)?");

  private final Map<String, Supplier<JsValue>> makers = new HashMap<>();
  private final Map<Supplier<JsValue>, JsValue> made = new HashMap<>();

  void define(Supplier<JsValue> exports, String... names) {
    for (String name : names) {
      makers.put(name, exports);
    }
  }

  boolean has(String specifier) {
    return makers.containsKey(specifier)
        || specifier.matches("https?://.*")
        || RESERVED.matcher(specifier).matches();
  }

  JsValue exportsOf(String specifier) {
    Supplier<JsValue> maker =
        makers.get(CDN.matcher(specifier).replaceFirst("$1$2").replaceFirst("\\.js$", ""));
    if (maker == null) {
      throw RESERVED.matcher(specifier).matches()
          ? RunAbort.unsupported(specifier)
          : new RunAbort("import.unknown", specifier);
    }
    // Not computeIfAbsent, since one package may need another while it is made.
    JsValue exports = made.get(maker);
    if (exports == null) {
      exports = maker.get();
      made.put(maker, exports);
    }
    return exports;
  }
}
