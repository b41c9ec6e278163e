package dev.fiberscope.script.web;

import dev.fiberscope.script.RunAbort;
import dev.fiberscope.script.engine.JsValue;
import dev.fiberscope.script.engine.Members;
import dev.fiberscope.script.engine.Realm;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** What real Chromium and Node offer, so that whatever is not simulated can be named. */
public final class RealNames {
  private static final Properties LISTS = load();
  private static final Map<String, Set<String>> SETS = new ConcurrentHashMap<>();

  private RealNames() {}

  /** The own members of an interface, or of {@code node.MODULE}. */
  public static Set<String> of(String owner) {
    return SETS.computeIfAbsent(
        owner, _ -> new LinkedHashSet<>(List.of(LISTS.getProperty(owner, "").split(" ", -1))));
  }

  public static @Nullable String parentOf(String type) {
    return LISTS.getProperty("parent." + type);
  }

  public static String interfaceOf(String tag) {
    return LISTS.getProperty("tag." + tag, "HTMLElement");
  }

  /** The interface from which {@code type} has the member, if it has it at all. */
  static @Nullable String declarerOf(String type, String member) {
    String owner = type;
    while (owner != null && (member.isEmpty() || !of(owner).contains(member))) {
      owner = parentOf(owner);
    }
    return owner;
  }

  /** Makes each real member that {@code object} lacks stop the run when it is read. */
  public static JsValue complete(JsValue object, String owner, String prefix) {
    String[] missing = of(owner).stream().filter(name -> !object.has(name)).toArray(String[]::new);
    return object.define().unsupported(prefix, missing).object();
  }

  /**
   * What reading a global that is not simulated gives. A function passes a feature test, as the
   * real one does, and stops the run once it is used. Anything else stops the run at once.
   */
  public static JsValue missingGlobal(String owner, String name) {
    if (!of("functions." + owner).contains(name)) {
      throw RunAbort.unsupported(name);
    }
    Realm realm = Realm.current();
    Members traps = realm.newObject().define();
    for (String use : List.of("apply", "construct", "get")) {
      traps.method(
          use,
          _ -> {
            throw RunAbort.unsupported(name);
          });
    }
    return realm
        .global()
        .get("Proxy")
        .construct(realm.newClass(name, _ -> {}).constructor(), traps.object());
  }

  private static Properties load() {
    try (InputStream file = RealNames.class.getResourceAsStream("real-names.properties")) {
      Properties lists = new Properties();
      lists.load(Objects.requireNonNull(file));
      return lists;
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }
}
