package dev.fiberscope.script.browser;

import dev.fiberscope.host.browser.BrowserLoop;
import dev.fiberscope.host.browser.Input;
import dev.fiberscope.host.dom.DomException;
import dev.fiberscope.host.dom.Element;
import dev.fiberscope.host.dom.Selector;
import dev.fiberscope.script.RunAbort;
import dev.fiberscope.script.engine.JsCall;
import dev.fiberscope.script.engine.JsValue;
import dev.fiberscope.script.engine.NativeFunction;
import dev.fiberscope.script.engine.Realm;
import dev.fiberscope.script.web.Replies;
import dev.fiberscope.trace.Callee;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** {@code sim.click}, {@code sim.move} and {@code sim.type}. */
final class SimInput {
  private static final double MILLIS_BETWEEN_KEYS = 100;

  private final Realm realm;
  private final BrowserLoop loop;

  SimInput(Realm realm, BrowserLoop loop) {
    this.realm = realm;
    this.loop = loop;
  }

  void install() {
    Input input = loop.input();
    define(
        "click",
        call -> input.click(call.arg(0).asString(), at(call.arg(1), "sim.click"), target(call)));
    define(
        "move",
        call -> input.move(call.arg(0).asString(), at(call.arg(1), "sim.move"), target(call)));
    define("type", this::type);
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
      loop.input().type(Character.toString(characters[i]), at + i * every, target(call));
    }
  }

  private double at(JsValue options, String api) {
    return Replies.millis(
        (options.isNumber() ? options : options.get("at")).or(loop.clock().now()), api);
  }

  /** Looks for the element on delivery, and blames the line that asked for the input. */
  private Supplier<Element> target(JsCall call) {
    String selector = call.arg(0).asString();
    var position = realm.position();
    return () -> {
      Element found = find(selector);
      if (found == null) {
        var stop = new RunAbort("selector.none", selector);
        throw position == null ? stop : stop.at(position);
      }
      return found;
    };
  }

  private @Nullable Element find(String selector) {
    try {
      return new Selector(selector, loop.document()).first();
    } catch (DomException invalid) {
      return null;
    }
  }
}
