package dev.fiberscope.script.browser;

import dev.fiberscope.host.dom.Control;
import dev.fiberscope.host.dom.Element;
import dev.fiberscope.script.engine.JsValue;
import dev.fiberscope.script.web.Bindings;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Lets a form, and its {@code elements}, give their controls by name, id or place. */
final class NamedControls {
  private final Bindings bindings;
  private final NodeLists lists;

  NamedControls(Bindings bindings, NodeLists lists) {
    this.bindings = bindings;
    this.lists = lists;
  }

  JsValue elementsOf(Element form) {
    JsValue controls = lists.withTag(form, NamedControls::isListed);
    return over(controls, form).attach(Objects.requireNonNull(controls.peer(Object.class)));
  }

  /** A control hides the member that has its name, so {@code form.name} may be an input. */
  JsValue over(JsValue target, Element form) {
    JsValue reflect = bindings.realm().global().get("Reflect");
    return bindings.proxy(
        target,
        bindings
            .realm()
            .newObject()
            .define()
            .method(
                "get",
                call -> {
                  List<Element> found =
                      call.arg(1).isString() ? find(form, call.arg(1).asString()) : List.of();
                  return switch (found.size()) {
                    case 0 -> reflect.invoke("get", target, call.arg(1), call.arg(2));
                    case 1 -> bindings.toJs(found.getFirst());
                    default -> group(found);
                  };
                }));
  }

  private static boolean isListed(Element element) {
    return Control.isControl(element) || element.is("fieldset") || element.is("output");
  }

  private static List<Element> find(Element form, String key) {
    Stream<Element> controls = form.descendants().filter(NamedControls::isListed);
    return key.matches("\\d{1,9}")
        ? controls.skip(Integer.parseInt(key)).limit(1).toList()
        : controls
            .filter(e -> key.equals(e.attribute("name")) || key.equals(e.attribute("id")))
            .toList();
  }

  /** The value of several controls is that of the chosen radio button. */
  private JsValue group(List<Element> controls) {
    return lists
        .fixed(controls)
        .define()
        .hidden()
        .getter(
            "value",
            _ ->
                controls.stream()
                    .map(Element::control)
                    .filter(control -> control.type().equals("radio") && control.checked())
                    .map(Control::value)
                    .findFirst()
                    .orElse(""))
        .object();
  }
}
