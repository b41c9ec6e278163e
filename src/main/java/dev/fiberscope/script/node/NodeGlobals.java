package dev.fiberscope.script.node;

import dev.fiberscope.host.dom.Dispatcher;
import dev.fiberscope.host.node.NodeLoop;
import dev.fiberscope.script.RunAbort;
import dev.fiberscope.script.engine.JsError;
import dev.fiberscope.script.engine.JsValue;
import dev.fiberscope.script.engine.JsonFaults;
import dev.fiberscope.script.engine.Realm;
import dev.fiberscope.script.inspect.NodeFormat;
import dev.fiberscope.script.source.Code;
import dev.fiberscope.script.source.ProgramFiles;
import dev.fiberscope.script.web.Bindings;
import dev.fiberscope.script.web.RealNames;
import dev.fiberscope.script.web.WebGlobals;
import java.util.List;
import java.util.function.Supplier;

/** Makes a realm's global object Node's, and defines the built-in modules. */
public final class NodeGlobals {
  private final Realm realm;
  private final NodeLoop loop;
  private final Code program;

  public NodeGlobals(Realm realm, NodeLoop loop, Code program) {
    this.realm = realm;
    this.loop = loop;
    this.program = program;
  }

  public void install() {
    var bindings = new Bindings(realm, loop, new Dispatcher(loop, () -> {}));
    var timers = new NodeTimers(bindings, loop);
    var emitters = new Emitters(realm);
    var buffers = new Buffers(realm);
    String path = ProgramFiles.FOLDER + "/" + program.file();
    var files =
        new FileModules(realm, loop, new MemoryFiles(buffers, path, program.text()), emitters);
    JsValue global = realm.global();
    WebGlobals.install(bindings);
    JsonFaults.install(realm, false);
    timers.install();
    global
        .define()
        .value("global", global)
        .hidden()
        .lazy("process", () -> new NodeProcess(realm, loop, emitters).object(path))
        .lazy("Buffer", buffers::constructor);
    for (String name : RealNames.of("node.global")) {
      if (!global.has(name)) {
        global.define().hidden().lazy(name, () -> RealNames.missingGlobal("node.global", name));
      }
    }
    // The engine is set up without these parts of the language.
    global.define().unsupported("", "Atomics", "SharedArrayBuffer", "WebAssembly");
    realm.sim().define().unsupported("sim.", "click", "move", "type");

    for (String name : RealNames.of("node.modules")) {
      realm
          .modules()
          .define(
              () -> {
                throw RunAbort.unsupported("node:" + name);
              },
              name);
    }
    module("process", () -> global.get("process"));
    module("events", emitters::constructor);
    module("fs", files::withCallbacks);
    module("fs/promises", files::withPromises);
    module("path", () -> PathModule.exports(realm));
    module("util", () -> new UtilModule(realm).exports());
    module("timers", () -> globals(NodeTimers.NAMES));
    module("timers/promises", () -> new TimerPromises(realm, loop).exports());
    module("perf_hooks", () -> globals(List.of("performance")));
    module(
        "worker_threads",
        () -> globals(List.of("MessageChannel", "MessagePort")).set("isMainThread", true));
    module(
        "url",
        () ->
            globals(List.of("URL", "URLSearchParams"))
                .define()
                .method("fileURLToPath", call -> PathModule.resolve(call.arg(0).asString()))
                .object());
    realm
        .modules()
        .define(
            () -> realm.newObject().set("Buffer", global.get("Buffer")), "buffer", "node:buffer");
  }

  private void module(String name, Supplier<JsValue> exports) {
    realm
        .modules()
        .define(
            () -> RealNames.complete(exports.get(), "node." + name, name + "."),
            name,
            "node:" + name);
  }

  private JsValue globals(List<String> names) {
    JsValue exports = realm.newObject();
    names.forEach(name -> exports.set(name, realm.global().get(name)));
    return exports;
  }

  /** Node refuses a callback that is not a function, where a browser would run it as code. */
  static JsValue callback(JsValue value) {
    if (!value.isFunction()) {
      String message = "The \"callback\" argument must be of type function. Received ";
      JsValue error = JsError.typeError(message + NodeFormat.inspect(value, 0)).value();
      throw JsError.of(error.set("code", "ERR_INVALID_ARG_TYPE"));
    }
    return value;
  }
}
