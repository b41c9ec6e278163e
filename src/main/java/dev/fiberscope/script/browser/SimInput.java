package dev.fiberscope.script.browser;

import dev.fiberscope.host.browser.BrowserLoop;
import dev.fiberscope.host.dom.Keys;
import dev.fiberscope.script.RunAbort;
import dev.fiberscope.script.engine.JsCall;
import dev.fiberscope.script.engine.JsValue;
import dev.fiberscope.script.engine.NativeFunction;
import dev.fiberscope.script.engine.Realm;
import dev.fiberscope.script.web.Replies;
import dev.fiberscope.trace.Callee;
import dev.fiberscope.trace.Gesture;
import java.util.Locale;
import java.util.function.Consumer;

/** The {@code sim} calls that give a person's input. */
final class SimInput {
  private static final double MILLIS_BETWEEN_KEYS = 100;

  private final Realm realm;
  private final BrowserLoop loop;

  SimInput(Realm realm, BrowserLoop loop) {
    this.realm = realm;
    this.loop = loop;
  }

  void install() {
    define("click", call -> point(Gesture.Kind.CLICK, call));
    define("move", call -> point(Gesture.Kind.MOVE, call));
    define("scroll", call -> point(Gesture.Kind.SCROLL, call));
    define("type", this::type);
    define("press", this::press);
    define("compose", call -> write(Gesture.Kind.COMPOSE, call));
    define("paste", call -> write(Gesture.Kind.PASTE, call));
    define(
        "select",
        call ->
            add(
                Gesture.of(
                    Gesture.Kind.SELECT,
                    selector(call),
                    call.arg(1).asString(),
                    at(call.arg(2), "sim.select"))));
  }

  private void point(Gesture.Kind kind, JsCall call) {
    JsValue options = call.arg(1);
    add(
        new Gesture(
            kind,
            selector(call),
            options.get("caret").or("").asString(),
            options.get("x").or(0).asDouble(),
            options.get("y").or(0).asDouble(),
            at(options, nameOf(kind))));
  }

  private void press(JsCall call) {
    if (!Keys.isKey(call.arg(0).asString())) {
      throw RunAbort.unsupported("sim.press('" + call.arg(0).asString() + "')");
    }
    write(Gesture.Kind.PRESS, call);
  }

  private void write(Gesture.Kind kind, JsCall call) {
    add(Gesture.of(kind, "", call.arg(0).asString(), at(call.arg(1), nameOf(kind))));
  }

  private static String nameOf(Gesture.Kind kind) {
    return "sim." + kind.name().toLowerCase(Locale.ROOT);
  }

  private static String selector(JsCall call) {
    String selector = call.arg(0).asString();
    if (selector.isEmpty()) {
      throw new RunAbort("selector.none", selector);
    }
    return selector;
  }

  private void define(String name, Consumer<JsCall> body) {
    realm
        .sim()
        .define()
        .method(name, realm.framed(Callee.host("sim." + name), NativeFunction.action(body)));
  }

  private void type(JsCall call) {
    double at = at(call.arg(2), "sim.type");
    double every = Replies.millis(call.arg(2).get("every").or(MILLIS_BETWEEN_KEYS), "sim.type");
    int[] characters = call.arg(1).asString().codePoints().toArray();
    for (int i = 0; i < characters.length; i++) {
      add(
          Gesture.of(
              Gesture.Kind.PRESS,
              selector(call),
              Character.toString(characters[i]),
              at + i * every));
    }
  }

  private double at(JsValue options, String api) {
    return Replies.millis(
        (options.isNumber() ? options : options.get("at")).or(loop.clock().now()), api);
  }

  /** An element that is missing on delivery is blamed on the line that asked for the input. */
  private void add(Gesture gesture) {
    var position = realm.position();
    loop.input()
        .add(
            gesture,
            () -> {
              var stop = new RunAbort("selector.none", gesture.selector());
              throw position == null ? stop : stop.at(position);
            });
  }
}
