package dev.fiberscope.script.web;

import dev.fiberscope.host.dom.EventTarget;
import dev.fiberscope.script.RunAbort;
import dev.fiberscope.script.engine.JsValue;
import dev.fiberscope.script.engine.Members;
import org.jspecify.annotations.Nullable;

/**
 * Answers for the members that a real object has and ours lacks. An {@code onclick} and its like
 * work, and any other stops the run, so that it never reads as undefined.
 */
public final class MissingMembers {
  private final Bindings bindings;

  public MissingMembers(Bindings bindings) {
    this.bindings = bindings;
  }

  /** The traps of a proxy at the end of a prototype chain. */
  public Members traps() {
    return bindings
        .realm()
        .newObject()
        .define()
        .method("get", call -> get(call.arg(0), call.arg(1), call.arg(2)))
        .method("set", call -> set(call.arg(1), call.arg(2), call.arg(3)));
  }

  public JsValue get(JsValue base, JsValue key, JsValue receiver) {
    if (receiver.equals(bindings.realm().global())
        && key.isString()
        && RealNames.of("functions.Window").contains(key.asString())) {
      JsValue standIn = RealNames.missingGlobal("Window", key.asString());
      receiver.define().hidden().value(key, standIn);
      return standIn;
    }
    EventTarget target = handlerOwner(key, receiver);
    return target == null ? base.get(key) : bindings.handlers().get(target, eventOf(key));
  }

  private boolean set(JsValue key, JsValue value, JsValue receiver) {
    EventTarget target = handlerOwner(key, receiver);
    if (target != null) {
      bindings.handlers().set(target, eventOf(key), value);
    } else {
      receiver.define().value(key, value);
    }
    return true;
  }

  /** Null if the real object has no such member either. */
  private @Nullable EventTarget handlerOwner(JsValue key, JsValue receiver) {
    if (!key.isString() || receiver.peer(Object.class) == null) {
      return null;
    }
    String name = key.asString();
    String type =
        receiver.get(bindings.realm().global().get("Symbol").get("toStringTag")).asString();
    String declarer = RealNames.declarerOf(type, name);
    if (declarer == null) {
      return null;
    }
    EventTarget target = receiver.peer(EventTarget.class);
    if (target == null || !name.startsWith("on")) {
      throw RunAbort.unsupported(declarer.equals("Window") ? name : declarer + "." + name);
    }
    return target;
  }

  private static String eventOf(JsValue key) {
    return key.asString().substring("on".length());
  }
}
