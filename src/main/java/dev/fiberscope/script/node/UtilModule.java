package dev.fiberscope.script.node;

import dev.fiberscope.script.engine.JsCall;
import dev.fiberscope.script.engine.JsError;
import dev.fiberscope.script.engine.JsPromise;
import dev.fiberscope.script.engine.JsValue;
import dev.fiberscope.script.engine.NativeFunction;
import dev.fiberscope.script.engine.Realm;
import dev.fiberscope.script.inspect.NodeFormat;
import dev.fiberscope.script.web.MissingMembers;
import dev.fiberscope.trace.Callee;
import java.util.List;
import java.util.function.Consumer;

/** The {@code util} module. */
final class UtilModule {
  static final String CUSTOM_PROMISIFY = "nodejs.util.promisify.custom";

  private final Realm realm;

  UtilModule(Realm realm) {
    this.realm = realm;
  }

  JsValue exports(MissingMembers missing) {
    JsValue promisify = realm.function(Callee.host("promisify"), call -> promisify(call.arg(0)));
    JsValue exports =
        realm
            .newObject()
            .define()
            .value("promisify", promisify.set("custom", realm.symbol(CUSTOM_PROMISIFY)))
            .method("format", call -> NodeFormat.format(call.from(0)))
            .method(
                "inspect",
                call -> {
                  JsValue depth =
                      call.arg(1).get("depth").or(call.arg(2)).or(NodeFormat.DEFAULT_DEPTH);
                  return NodeFormat.inspect(
                      call.arg(0), depth.isNull() ? Integer.MAX_VALUE : (int) depth.asDouble());
                })
            .action(
                "inherits",
                call ->
                    realm
                        .global()
                        .get("Object")
                        .invoke(
                            "setPrototypeOf",
                            call.arg(0).get("prototype"),
                            call.arg(1).get("prototype")))
            .object();
    missing.complete(exports.get("inspect"), "util.inspect", "util.inspect");
    return exports;
  }

  private JsValue promisify(JsValue original) {
    JsValue custom = NodeGlobals.callback(original).get(realm.symbol(CUSTOM_PROMISIFY));
    return custom.isFunction()
        ? custom
        : realm.function(Callee.host("promisified"), call -> promise(original, call));
  }

  private JsValue promise(JsValue original, JsCall call) {
    JsPromise result = realm.newPromise();
    Consumer<JsCall> settle =
        done -> {
          if (done.arg(0).isTruthy()) {
            result.reject(done.arg(0));
          } else {
            result.resolve(done.arg(1));
          }
        };
    List<JsValue> arguments = call.from(0);
    arguments.add(realm.function(Callee.host("callback"), NativeFunction.action(settle)));
    try {
      original.apply(call.self(), arguments);
    } catch (JsError thrown) {
      result.reject(thrown.value());
    }
    return result.promise();
  }
}
