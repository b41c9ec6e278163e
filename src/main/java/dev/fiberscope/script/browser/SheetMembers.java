package dev.fiberscope.script.browser;

import dev.fiberscope.host.dom.DomException;
import dev.fiberscope.host.dom.Element;
import dev.fiberscope.script.engine.JsValue;
import dev.fiberscope.script.web.Api;
import dev.fiberscope.script.web.Bindings;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A {@code style} element's {@code sheet}, as far as CSS-in-JS libraries need it to add their
 * rules.
 */
final class SheetMembers {
  private record Sheet(Element owner) {}

  private SheetMembers() {}

  static void define(Api<Element> api, Bindings bindings) {
    Map<Element, JsValue> made = new HashMap<>();
    bindings.declare(
        "CSSStyleSheet",
        Sheet.class,
        null,
        sheet ->
            sheet
                .get("ownerNode", Sheet::owner)
                .get(
                    "cssRules",
                    own ->
                        bindings.proxy(
                            bindings.realm().newObject(),
                            bindings
                                .realm()
                                .newObject()
                                .define()
                                .method(
                                    "get",
                                    call -> {
                                      List<String> rules = own.owner.insertedRules();
                                      int at =
                                          call.arg(1).isString()
                                                  && call.arg(1).asString().matches("\\d{1,9}")
                                              ? call.arg(1).asInt()
                                              : rules.size();
                                      return call.arg(1).equals(JsValue.of("length"))
                                          ? rules.size()
                                          : at < rules.size()
                                              ? bindings
                                                  .realm()
                                                  .newObject()
                                                  .set("cssText", rules.get(at))
                                              : JsValue.UNDEFINED;
                                    })))
                .method(
                    "insertRule",
                    (own, call) -> {
                      int at = index(call.arg(1), own.owner.insertedRules().size());
                      own.owner.changeInsertedRules(rules -> rules.add(at, call.arg(0).asString()));
                      return at;
                    })
                .action(
                    "deleteRule",
                    (own, call) -> {
                      int at = index(call.arg(0), own.owner.insertedRules().size() - 1);
                      own.owner.changeInsertedRules(rules -> rules.remove(at));
                    }));
    api.get(
        "sheet",
        style ->
            style.isConnected()
                ? made.computeIfAbsent(
                    style, _ -> bindings.classNamed("CSSStyleSheet").wrap(new Sheet(style)))
                : null);
  }

  private static int index(JsValue given, int most) {
    int index = given.or(0).asInt();
    if (index < 0 || index > most) {
      throw new DomException("IndexSizeError", "There is no rule at " + index + ".");
    }
    return index;
  }
}
