package dev.fiberscope.script.browser;

import dev.fiberscope.host.browser.BrowserLoop;
import dev.fiberscope.script.engine.JsCall;
import dev.fiberscope.script.engine.JsValue;
import dev.fiberscope.script.engine.NativeFunction;
import dev.fiberscope.script.engine.Realm;
import dev.fiberscope.script.web.Bindings;
import dev.fiberscope.script.web.WebGlobals;
import java.util.List;

/** {@code setTimeout}, {@code setInterval} and {@code requestAnimationFrame}. */
final class BrowserTimers {
  private final Realm realm;
  private final BrowserLoop loop;

  BrowserTimers(Realm realm, BrowserLoop loop) {
    this.realm = realm;
    this.loop = loop;
  }

  void install() {
    JsValue global = realm.global();
    NativeFunction clear = NativeFunction.action(call -> loop.timers().clear(call.arg(0).asInt()));
    WebGlobals.framed(global, "setTimeout", call -> set(call, false));
    WebGlobals.framed(global, "setInterval", call -> set(call, true));
    WebGlobals.framed(global, "clearTimeout", clear);
    WebGlobals.framed(global, "clearInterval", clear);
    WebGlobals.framed(global, "requestAnimationFrame", this::requestFrame);
    WebGlobals.framed(
        global,
        "cancelAnimationFrame",
        NativeFunction.action(call -> loop.rendering().cancelAnimationFrame(call.arg(0).asInt())));
  }

  private int set(JsCall call, boolean repeats) {
    JsValue global = realm.global();
    // What is not a function is run as code, so setTimeout(log('now')) later evaluates "undefined".
    boolean isCode = !call.arg(0).isFunction();
    JsValue callback = isCode ? global.get("eval") : call.arg(0);
    List<?> arguments = isCode ? List.of(call.arg(0).asString()) : call.from(2);
    return loop.timers()
        .set(
            realm.calleeOf(callback),
            call.arg(1).asInt(),
            repeats,
            () -> callback.apply(global, arguments));
  }

  private int requestFrame(JsCall call) {
    JsValue callback = Bindings.callback(call.arg(0), "requestAnimationFrame");
    return loop.rendering()
        .requestAnimationFrame(realm.calleeOf(callback), time -> callback.call(time));
  }
}
