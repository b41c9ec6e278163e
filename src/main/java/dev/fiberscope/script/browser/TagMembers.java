package dev.fiberscope.script.browser;

import dev.fiberscope.host.dom.Activation;
import dev.fiberscope.host.dom.Element;
import dev.fiberscope.script.engine.JsValue;
import dev.fiberscope.script.web.Api;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** The members that only some tags have. Each class takes those that its real one has. */
final class TagMembers {
  private TagMembers() {}

  static void define(Api<Element> api, NodeLists lists, NamedControls controls) {
    for (String name :
        List.of(
            "name", "placeholder", "href", "src", "alt", "rel", "target", "min", "max", "step")) {
      ElementMembers.reflect(api, name, name);
    }
    for (String name :
        List.of("disabled", "required", "readOnly", "multiple", "open", "noValidate")) {
      ElementMembers.reflectFlag(api, name);
    }
    ElementMembers.reflect(api, "htmlFor", "for");
    ElementMembers.reflect(api, "defaultValue", "value");
    api.text("type", element -> element.control().type(), (e, type) -> e.setAttribute("type", type))
        .property("value", TagMembers::value, TagMembers::setValue)
        .property(
            "checked", e -> e.control().checked(), (e, on) -> e.control().setChecked(on.isTruthy()))
        .property(
            "selected", TagMembers::isSelected, (e, on) -> e.control().setChecked(on.isTruthy()))
        .property(
            "selectedIndex",
            e -> e.control().selectedIndex(),
            (e, index) -> e.control().select(index.asInt()))
        .text("text", Element::textContent, Element::setTextContent)
        .get(
            "valueAsNumber",
            e -> value(e).equals("") ? Double.NaN : JsValue.of(value(e)).asDouble())
        .text(
            "method",
            form -> Objects.toString(form.attribute("method"), "get").toLowerCase(Locale.ROOT),
            (form, method) -> form.setAttribute("method", method))
        .get("form", element -> element.closest("form"))
        .get("options", select -> lists.withTag(select, option -> option.is("option")))
        .get("elements", controls::elementsOf)
        .framed("reset", "form.reset", (form, _) -> new Activation(false).reset(form))
        .framed(
            "requestSubmit",
            "form.requestSubmit",
            (form, call) -> new Activation(false).submit(form, call.arg(0).peer(Element.class)));
  }

  private static Object value(Element element) {
    String value = element.is("output") ? element.textContent() : element.control().value();
    return element.is("progress") || element.is("li") ? JsValue.of(value).asDouble() : value;
  }

  private static void setValue(Element element, JsValue value) {
    String text = value.isNull() ? "" : value.asString();
    if (element.is("output")) {
      element.setTextContent(text);
    } else {
      element.control().setValue(text);
    }
  }

  private static boolean isSelected(Element option) {
    Element select = option.closest("select");
    return (select == null || select.hasAttribute("multiple"))
        ? option.control().checked()
        : select.control().options().indexOf(option) == select.control().selectedIndex();
  }
}
