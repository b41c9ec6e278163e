package dev.fiberscope.script.engine;

import com.oracle.truffle.js.runtime.JSRealm;
import com.oracle.truffle.js.runtime.builtins.JSOrdinary;
import com.oracle.truffle.js.runtime.objects.JSObject;

/** A class that Java defines and a program can construct, extend and test with instanceof. */
public record JsClass(JsValue constructor, JsValue prototype) {
  public static JsClass of(JsValue constructor) {
    return new JsClass(constructor, constructor.get("prototype"));
  }

  /** Where the methods and accessors of its instances go. */
  public Members members() {
    return prototype.define().hidden();
  }

  /** Makes it a subclass of {@code parent}, whose constructor is not called for it. */
  public JsClass extend(JsClass parent) {
    JSObject.setPrototype((JSObject) prototype.raw, (JSObject) parent.prototype.raw);
    JSObject.setPrototype((JSObject) constructor.raw, (JSObject) parent.constructor.raw);
    return this;
  }

  /** A new instance that stands for a Java object. The constructor does not run. */
  public JsValue wrap(Object peer) {
    var instance =
        JSOrdinary.createWithPrototype((JSObject) prototype.raw, JSRealm.get(null).getContext());
    return new JsValue(instance).attach(peer);
  }
}
