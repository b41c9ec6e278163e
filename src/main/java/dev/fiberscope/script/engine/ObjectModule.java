package dev.fiberscope.script.engine;

import com.oracle.truffle.api.frame.FrameDescriptor;
import com.oracle.truffle.api.source.Source;
import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.lang.JavaScriptLanguage;
import com.oracle.truffle.js.nodes.promise.NewPromiseCapabilityNode;
import com.oracle.truffle.js.runtime.JSRealm;
import com.oracle.truffle.js.runtime.Strings;
import com.oracle.truffle.js.runtime.builtins.JSPromiseObject;
import com.oracle.truffle.js.runtime.objects.AbstractModuleRecord;
import com.oracle.truffle.js.runtime.objects.CyclicModuleRecord;
import com.oracle.truffle.js.runtime.objects.ExportResolution;
import com.oracle.truffle.js.runtime.objects.JSModuleRecord;
import com.oracle.truffle.js.runtime.objects.SyntheticModuleRecord;
import com.oracle.truffle.js.runtime.util.Pair;
import dev.fiberscope.script.RunAbort;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Lets an object be imported, as CommonJS, JSON and the built-in packages are. Its names are not
 * known until it has run, so it grants any name, and runs in its turn. Only {@code import *} and
 * {@code export *} make it run early.
 */
final class ObjectModule extends AbstractModuleRecord {
  private static final Source SOURCE =
      Source.newBuilder(JavaScriptLanguage.ID, "", "exports").internal(true).build();

  private final JSRealm engine;
  private final Supplier<JsValue> body;
  private final boolean unwrapsDefault;
  private final Map<TruffleString, SyntheticModuleRecord> bindings = new LinkedHashMap<>();
  private Function<JsValue, List<String>> names = JsValue::keys;
  private @Nullable JsValue exports;
  private boolean passedOn;

  /**
   * Bundlers take the default export of a compiled ES module from its {@code default}; Node does
   * not.
   */
  ObjectModule(JSRealm engine, Supplier<JsValue> body, boolean unwrapsDefault) {
    super(engine.getContext(), SOURCE, null, new FrameDescriptor());
    this.engine = engine;
    this.body = body;
    this.unwrapsDefault = unwrapsDefault;
  }

  /**
   * What a built-in package does not simulate is hidden, yet must not be missing from {@code import
   * *}.
   */
  ObjectModule withHiddenNames() {
    names = JsValue::ownNames;
    return this;
  }

  /** Behind {@code export *} it must not claim the names of other modules. */
  void passOn() {
    passedOn = true;
  }

  @Override
  public Collection<TruffleString> getExportedNames(Set<JSModuleRecord> visited) {
    return Stream.concat(
            names.apply(exports()).stream().map(Strings::fromJavaString),
            Stream.of(Strings.DEFAULT))
        .distinct()
        .toList();
  }

  @Override
  public ExportResolution resolveExport(
      TruffleString name, Set<Pair<? extends AbstractModuleRecord, TruffleString>> visited) {
    if (passedOn && !name.equals(Strings.DEFAULT) && !exports().has(new JsValue(name))) {
      return ExportResolution.notFound();
    }
    SyntheticModuleRecord binding = bindings.get(name);
    if (binding == null) {
      binding =
          new SyntheticModuleRecord(
              getContext(),
              SOURCE,
              null,
              List.of(name),
              module -> module.setSyntheticModuleExport(name, valueOf(name).raw));
      binding.link(engine);
      bindings.put(name, binding);
      if (exports != null) {
        binding.evaluateSync(engine);
      }
    }
    return ExportResolution.resolved(binding, name);
  }

  @Override
  public void evaluateSync(JSRealm realm) {
    exports();
  }

  @Override
  public JSPromiseObject evaluate(JSRealm realm) {
    evaluateSync(realm);
    return loadRequestedModules(realm, this);
  }

  @Override
  public JSPromiseObject loadRequestedModules(JSRealm realm, Object hostDefined) {
    var done = NewPromiseCapabilityNode.createDefault(realm);
    new JsValue(done.getResolve()).call();
    return (JSPromiseObject) done.getPromise();
  }

  @Override
  public void link(JSRealm realm) {}

  @Override
  public Object getModuleSource() {
    throw RunAbort.unsupported("import source");
  }

  @Override
  public CyclicModuleRecord.Status getStatus() {
    return exports == null ? CyclicModuleRecord.Status.Linked : CyclicModuleRecord.Status.Evaluated;
  }

  private JsValue exports() {
    try {
      JsValue made = exports;
      if (made == null) {
        made = body.get();
        exports = made;
        List.copyOf(bindings.values()).forEach(binding -> binding.evaluateSync(engine));
      }
      return made;
    } catch (JsError error) {
      throw error.thrown;
    }
  }

  /** A library may import what is not simulated, and never use it. */
  private JsValue valueOf(TruffleString name) {
    JsValue all = exports();
    if (name.equals(Strings.DEFAULT)) {
      return unwrapsDefault && all.get("__esModule").equals(JsValue.of(true)) && all.has("default")
          ? all.get("default")
          : all;
    }
    try {
      return all.get(new JsValue(name));
    } catch (RunAbort lacking) {
      return Members.forLibrary(name.toString(), lacking);
    }
  }
}
