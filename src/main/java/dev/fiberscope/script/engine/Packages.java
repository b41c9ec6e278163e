package dev.fiberscope.script.engine;

import dev.fiberscope.script.RunAbort;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** What a program can import without a file: the built-in packages, and styles and pictures. */
final class Packages {
  private static final Pattern STYLE = Pattern.compile("(?i)\\.(css|scss|sass|less)$");
  private static final Pattern PICTURE =
      Pattern.compile("(?i)\\.(svg|png|jpe?g|gif|webp|avif|ico)$");

  /** Playgrounds import a package by its address on a CDN: {@code https://esm.sh/react@19}. */
  private static final Pattern CDN =
      Pattern.compile("^https://(?:esm\\.sh|cdn\\.skypack\\.dev)/([^@/?]+)(?:@[^/?]*)?([^?]*).*");

  private final Realm realm;
  private final Map<String, Supplier<JsValue>> makers = new HashMap<>();
  private final Map<Supplier<JsValue>, JsValue> made = new HashMap<>();

  Packages(Realm realm) {
    this.realm = realm;
  }

  static boolean isAsset(String specifier) {
    return STYLE.matcher(specifier).find() || PICTURE.matcher(specifier).find();
  }

  void define(Supplier<JsValue> exports, String... names) {
    for (String name : names) {
      makers.put(name, exports);
    }
  }

  /** Assets are never read: a picture is its address, and each class of a style is its own name. */
  JsValue exportsOf(String specifier) {
    if (STYLE.matcher(specifier).find()) {
      return realm.evaluate("new Proxy({}, {get: (_, name) => name})");
    }
    if (PICTURE.matcher(specifier).find()) {
      return JsValue.of(specifier);
    }
    Supplier<JsValue> maker = makers.get(CDN.matcher(specifier).replaceFirst("$1$2"));
    if (maker == null) {
      throw specifier.startsWith("node:")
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
