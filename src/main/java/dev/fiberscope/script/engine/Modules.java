package dev.fiberscope.script.engine;

import static com.oracle.js.parser.ir.Module.STAR_NAME;

import com.oracle.js.parser.ir.Module.ImportPhase;
import com.oracle.js.parser.ir.Module.ModuleRequest;
import com.oracle.truffle.api.source.Source;
import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.lang.JavaScriptLanguage;
import com.oracle.truffle.js.runtime.JSFrameUtil;
import com.oracle.truffle.js.runtime.JSRealm;
import com.oracle.truffle.js.runtime.Strings;
import com.oracle.truffle.js.runtime.objects.AbstractModuleRecord;
import com.oracle.truffle.js.runtime.objects.Dead;
import com.oracle.truffle.js.runtime.objects.JSModuleLoader;
import com.oracle.truffle.js.runtime.objects.JSModuleRecord;
import com.oracle.truffle.js.runtime.objects.ScriptOrModule;
import com.oracle.truffle.js.runtime.objects.SyntheticModuleRecord;
import com.oracle.truffle.js.runtime.objects.Undefined;
import dev.fiberscope.script.RunAbort;
import dev.fiberscope.script.engine.Parser.Parsed;
import dev.fiberscope.script.source.Code;
import dev.fiberscope.script.source.ProgramFiles;
import dev.fiberscope.trace.Callee;
import dev.fiberscope.trace.StackEvent.FileLoaded;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs the program's files, and answers their {@code import} and {@code require}. */
public final class Modules {
  private static final String DEFAULT = "default";

  private final Realm realm;
  private final JSRealm engine;
  private final ProgramFiles files;
  private final Parser parser;
  private final Packages packages;
  private final JSModuleLoader loader = new Loader();
  private final Set<String> announced = new HashSet<>();
  private final Map<String, Parsed> parsedFiles = new HashMap<>();
  private final Map<String, AbstractModuleRecord> records = new HashMap<>();
  private final Map<String, JsValue> commonJsModules = new HashMap<>();

  private BiConsumer<JsValue, String> completer = (_, _) -> {};

  /** A parsed piece of the program. */
  public record Entry(boolean isEsModule, Supplier<Function<String, JsValue>> body) {
    /** Returns its top-level bindings by name, with the default export as {@code default}. */
    public Function<String, JsValue> run() {
      return body.get();
    }
  }

  Modules(Realm realm, JSRealm engine, ProgramFiles files, Parser parser) {
    this.realm = realm;
    this.engine = engine;
    this.files = files;
    this.parser = parser;
    this.packages = new Packages(realm);
    Internals.replace(JSRealm.class, engine, "moduleLoader", loader);
  }

  /** Adds a package under each of its names. Its exports are made when it is first asked for. */
  public void define(Supplier<JsValue> exports, String... names) {
    packages.define(exports, names);
  }

  /** Names who gives {@code module} and {@code require} the rest of the host's members. */
  public void completeWith(BiConsumer<JsValue, String> completer) {
    this.completer = completer;
  }

  /** The exports of a package or of a file beside the program, as {@code require} gives them. */
  public JsValue require(String specifier) {
    if (!isFile(specifier)) {
      return packages.exportsOf(specifier);
    }
    Code code = files.sibling(specifier);
    if (code.isJson() || !(parse(code, true) instanceof Parsed.Module)) {
      return runCommonJs(code);
    }
    AbstractModuleRecord module = link(recordOf(code), code);
    return JsValue.guarded(
        () -> {
          if (((JSModuleRecord) module).hasTLA()) {
            throw RunAbort.unsupported("require() of a module with top-level await");
          }
          module.evaluateSync(engine);
          return new JsValue(module.getModuleNamespace(ImportPhase.Evaluation));
        });
  }

  /** The program's {@code require} function. */
  public JsValue requireFunction() {
    JsValue require =
        realm.function(Callee.host("require"), call -> require(call.arg(0).asString()));
    require.define().unsupported("require.", "resolve", "cache");
    require.set("main", commonJsModules.getOrDefault(files.entry().id(), JsValue.UNDEFINED));
    completer.accept(require, "require");
    return require;
  }

  /** Parses and links code. What is no ES module is CommonJS if so asked, else a classic script. */
  public Entry prepare(Code code, boolean commonJs) {
    return switch (parse(code, commonJs)) {
      case Parsed.Script script -> new Entry(false, () -> runScript(script));
      case Parsed.CommonJs _ ->
          new Entry(
              false,
              () -> {
                JsValue exports = runCommonJs(code);
                return name -> name.equals(DEFAULT) ? exports : exports.get(name);
              });
      case Parsed.Module _ -> {
        var module = (JSModuleRecord) link(recordOf(code), code);
        yield new Entry(true, () -> runModule(module));
      }
    };
  }

  /** Records a file's text, once, so that the trace can show its lines. */
  public void announce(Code code) {
    if (announced.add(code.file())) {
      realm.recorder().record(new FileLoaded(code.file(), code.text()));
    }
  }

  private Parsed parse(Code code, boolean commonJs) {
    announce(code);
    return parsedFiles.computeIfAbsent(code.id(), _ -> parser.parse(code, commonJs));
  }

  private Function<String, JsValue> runScript(Parsed.Script script) {
    JsValue.guarded(() -> script.node().run(engine));
    return name -> name.equals(DEFAULT) ? JsValue.UNDEFINED : realm.evaluate(name);
  }

  /** The engine hides the {@code let} and {@code const} of a page's scripts from its modules. */
  private void shareScriptVariables() {
    var variables = new JsValue(engine.getGlobalScope());
    for (String name : variables.keys()) {
      realm
          .global()
          .define()
          .hidden()
          .accessor(name, _ -> realm.evaluate(name), call -> variables.set(name, call.arg(0)));
    }
  }

  private Function<String, JsValue> runModule(JSModuleRecord module) {
    shareScriptVariables();
    realm.promiseJobs().runEntry(module, () -> JsValue.guarded(() -> module.evaluate(engine)));
    return name -> {
      var export = module.resolveExport(Strings.fromJavaString(name));
      AbstractModuleRecord owner = export.isNull() ? module : export.getModule();
      Object binding = export.isNull() ? Strings.fromJavaString(name) : export.getBindingName();
      var slot = JSFrameUtil.findOptionalFrameSlotIndex(owner.getFrameDescriptor(), binding);
      Object value = slot.isPresent() ? owner.getEnvironment().getValue(slot.getAsInt()) : null;
      return value == null || value == Dead.instance() ? JsValue.UNDEFINED : new JsValue(value);
    };
  }

  private JsValue runCommonJs(Code code) {
    JsValue module = commonJsModules.get(code.id());
    if (module == null) {
      JsValue exports = realm.newObject();
      String path = ProgramFiles.FOLDER + "/" + code.file();
      module = realm.newObject().set("exports", exports).set("filename", path);
      commonJsModules.put(code.id(), module);
      completer.accept(module, "module");
      if (code.isJson()) {
        module.set("exports", realm.global().get("JSON").invoke("parse", code.javascript()));
      } else if (parse(code, true) instanceof Parsed.CommonJs(var body)) {
        Object[] arguments =
            Stream.of(exports, requireFunction(), module, path, ProgramFiles.FOLDER)
                .map(JsValue::unwrap)
                .toArray();
        JsValue.guarded(
            () ->
                body.run(
                    body.argumentsToRunWithThisObjectWithArguments(
                        engine, exports.raw, arguments)));
      }
    }
    return module.get("exports");
  }

  private AbstractModuleRecord link(AbstractModuleRecord module, Code code) {
    try {
      return JsValue.guarded(
          () -> {
            module.loadRequestedModulesSync(engine, Undefined.instance);
            module.link(engine);
            return module;
          });
    } catch (JsError unresolved) {
      throw new RunAbort("syntax", unresolved.value().get("message").asString())
          .at(code.find("\\bimport\\b"));
    }
  }

  private AbstractModuleRecord resolve(@Nullable ScriptOrModule referrer, ModuleRequest request) {
    String specifier = request.specifier().toJavaStringUncached();
    JSModuleRecord importer = referrer instanceof JSModuleRecord module ? module : null;
    String blamed = "[\"']" + Pattern.quote(specifier.replace("\\", "\\\\")) + "[\"']";
    try {
      AbstractModuleRecord module =
          isFile(specifier) ? recordOf(files.sibling(specifier)) : packageRecord(specifier);
      for (String name : importer == null ? List.<String>of() : namesImported(importer, request)) {
        blamed = "\\b" + Pattern.quote(name) + "\\b";
        if (!isExported(module, name)) {
          // Reading a name that is known but not simulated stops the run with a better message.
          var _ = isFile(specifier) ? null : packages.exportsOf(specifier).get(name);
          throw new RunAbort(
              isFile(specifier) ? "import.name" : "import.packageName", name, specifier);
        }
      }
      return module;
    } catch (RunAbort stop) {
      throw stop.position() == null
              && importer != null
              && importer.getHostDefined() instanceof Code code
          ? stop.at(code.find(blamed))
          : stop;
    } catch (JsError error) {
      throw error.thrown;
    }
  }

  private static List<String> namesImported(JSModuleRecord importer, ModuleRequest request) {
    return importer.getModule().getImportEntries().stream()
        .filter(entry -> entry.getModuleRequest().specifier().equals(request.specifier()))
        .filter(entry -> !entry.getImportName().equals(STAR_NAME))
        .map(entry -> entry.getImportName().toJavaStringUncached())
        .toList();
  }

  private static boolean isExported(AbstractModuleRecord module, String name) {
    // What a module passes on with "export *" is not known until those modules are loaded.
    return (module instanceof JSModuleRecord source
            && !source.getModule().getStarExportEntries().isEmpty())
        || module.getExportedNames().contains(Strings.fromJavaString(name));
  }

  private static boolean isFile(String specifier) {
    return ProgramFiles.isPath(specifier) && !Packages.isAsset(specifier);
  }

  private AbstractModuleRecord packageRecord(String specifier) {
    return records.computeIfAbsent(
        "package " + specifier, _ -> synthetic(specifier, packages.exportsOf(specifier)));
  }

  private AbstractModuleRecord recordOf(Code code) {
    AbstractModuleRecord known = records.get(code.id());
    if (known == null) {
      known =
          !code.isJson() && parse(code, true) instanceof Parsed.Module(var data)
              ? new JSModuleRecord(data, loader, code)
              : synthetic(code.id(), runCommonJs(code));
      records.put(code.id(), known);
    }
    return known;
  }

  /** The engine's way in. */
  private final class Loader implements JSModuleLoader {
    @Override
    public AbstractModuleRecord resolveImportedModule(
        @Nullable ScriptOrModule referrer, ModuleRequest request) {
      return resolve(referrer, request);
    }

    @Override
    public AbstractModuleRecord addLoadedModule(
        ModuleRequest request, AbstractModuleRecord module) {
      return module;
    }
  }

  /** A module that exports an object's properties, and the object itself as its default. */
  private AbstractModuleRecord synthetic(String name, JsValue exports) {
    List<TruffleString> names =
        Stream.concat(exports.keys().stream(), Stream.of(DEFAULT))
            .distinct()
            .map(Strings::fromJavaString)
            .toList();
    Source source = Source.newBuilder(JavaScriptLanguage.ID, "", name).internal(true).build();
    return new SyntheticModuleRecord(
        engine.getContext(),
        source,
        null,
        names,
        module -> {
          for (TruffleString key : names) {
            JsValue value = key.equals(Strings.DEFAULT) ? exports : exports.get(new JsValue(key));
            module.setSyntheticModuleExport(key, value.raw);
          }
        });
  }
}
