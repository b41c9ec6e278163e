package dev.fiberscope.script.browser;

import dev.fiberscope.host.dom.Address;
import dev.fiberscope.host.dom.Element;
import dev.fiberscope.host.dom.InputValues;
import dev.fiberscope.script.web.Api;
import dev.fiberscope.script.web.Url;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** The members that mirror one tag's attributes. Each class takes those that its real one has. */
final class TagMembers {
  private static final String TEXTS =
      "name placeholder alt rel target step pattern accept autocomplete download media content"
          + " charset dateTime wrap";
  private static final String FLAGS =
      "disabled required readOnly multiple open noValidate formNoValidate controls loop autoplay";
  private static final Map<String, Integer> NUMBERS =
      Map.of("maxLength", -1, "minLength", -1, "cols", 20, "colSpan", 1, "rowSpan", 1);

  private TagMembers() {}

  static void define(Api<Element> api, String type) {
    for (String name : TEXTS.split(" ", -1)) {
      if (!name.equals("content") || type.equals("HTMLMetaElement")) {
        ElementMembers.reflect(api, name, name.toLowerCase(Locale.ROOT));
      }
    }
    Stream.of(FLAGS.split(" ", -1)).forEach(name -> ElementMembers.reflectFlag(api, name, name));
    NUMBERS.forEach((name, fallback) -> ElementMembers.reflectNumber(api, name, _ -> fallback));
    ElementMembers.reflect(api, "htmlFor", "for");
    ElementMembers.reflectNumber(api, "size", e -> e.is("input") ? 20 : 0);
    ElementMembers.reflectFlag(api, "defaultChecked", "checked");
    ElementMembers.reflectFlag(api, "defaultSelected", "selected");
    for (String name : List.of("min", "max")) {
      api.property(
          name,
          e -> e.is("input") ? e.attributeText(name) : bound(e, name),
          (e, value) -> e.setAttribute(name, value.asString()));
    }
    for (String name : List.of("href", "src", "action")) {
      api.text(
          name,
          element -> resolved(element, name),
          (element, text) -> element.setAttribute(name, text));
    }
    api.text(
            "text",
            e -> e.is("option") ? e.control().optionText() : e.textContent(),
            Element::setTextContent)
        .text(
            "label",
            e ->
                e.is("option") && !e.hasAttribute("label")
                    ? e.control().optionText()
                    : e.attributeText("label"),
            (e, text) -> e.setAttribute("label", text))
        .text(
            "method",
            form ->
                form.attributeText("method").matches("(?i)post|dialog")
                    ? form.attributeText("method").toLowerCase(Locale.ROOT)
                    : "get",
            (form, method) -> form.setAttribute("method", method));
    if (type.equals("HTMLTextAreaElement")) {
      ElementMembers.reflectNumber(api, "rows", _ -> 2);
    } else if (type.equals("HTMLAnchorElement")) {
      Url.defineParts(
          api,
          TagMembers::destination,
          (link, address) -> link.setAttribute("href", address.href()));
    }
  }

  /** An end of the scale of a {@code progress} or a {@code meter}. */
  static double bound(Element element, String name) {
    BigDecimal given = InputValues.number(element.attributeText(name));
    return given != null ? given.doubleValue() : name.equals("max") ? 1 : 0;
  }

  private static String resolved(Element element, String attribute) {
    String text = element.attributeText(attribute);
    Address address = Address.parse(text, element.document().address());
    return address != null && (element.hasAttribute(attribute) || element.is("form"))
        ? address.href()
        : text;
  }

  private static Address destination(Element link) {
    Address address = Address.parse(resolved(link, "href"), null);
    return address == null ? new Address("", "", null, "", "", "", "") : address;
  }
}
