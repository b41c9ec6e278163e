package dev.fiberscope.script.browser;

import dev.fiberscope.host.dom.Control;
import dev.fiberscope.host.dom.Element;
import dev.fiberscope.script.engine.JsCall;
import dev.fiberscope.script.engine.JsValue;
import dev.fiberscope.script.web.Bindings;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code FormData}, with text values. */
final class FormData {
  private final List<List<String>> entries = new ArrayList<>();

  private FormData(JsCall call) {
    if (!call.arg(0).isUndefined()) {
      Element submitter = call.arg(1).peer(Element.class);
      Bindings.peerOf(call.arg(0), Element.class, "HTMLFormElement")
          .descendants()
          .filter(element -> isSent(element, submitter))
          .forEach(e -> entries.add(List.of(e.attributeText("name"), e.control().value())));
    }
  }

  static void declare(Bindings bindings) {
    bindings.declare(
        "FormData",
        FormData.class,
        FormData::new,
        api ->
            api.method("get", (data, call) -> data.named(call).findFirst().orElse(null))
                .method("getAll", (data, call) -> data.named(call).toList())
                .method("has", (data, call) -> data.named(call).findAny().isPresent())
                .action("append", (data, call) -> data.entries.add(entryOf(call)))
                .action("delete", (data, call) -> data.entries.removeIf(isNamed(call)))
                .action("set", FormData::set)
                .method("entries", (data, _) -> data.iterate(entry -> entry))
                .method("keys", (data, _) -> data.iterate(List::getFirst))
                .method("values", (data, _) -> data.iterate(List::getLast))
                .action(
                    "forEach",
                    (data, call) ->
                        List.copyOf(data.entries)
                            .forEach(e -> call.arg(0).call(e.getLast(), e.getFirst())))
                .iterates("entries"));
  }

  private static boolean isSent(Element element, @Nullable Element submitter) {
    if (!Control.isControl(element) || element.attributeText("name").isEmpty()) {
      return false;
    }
    Control control = element.control();
    boolean isButton = Set.of("submit", "button", "reset").contains(control.type());
    return !control.disabled()
        && (isButton ? element.equals(submitter) : !control.isCheckable() || control.checked());
  }

  private static List<String> entryOf(JsCall call) {
    return List.of(call.arg(0).asString(), call.arg(1).asString());
  }

  private static Predicate<List<String>> isNamed(JsCall call) {
    String name = call.arg(0).asString();
    return entry -> entry.getFirst().equals(name);
  }

  private Stream<String> named(JsCall call) {
    return entries.stream().filter(isNamed(call)).map(List::getLast);
  }

  private void set(JsCall call) {
    int place = (int) entries.stream().takeWhile(isNamed(call).negate()).count();
    entries.removeIf(isNamed(call));
    entries.add(place, entryOf(call));
  }

  private JsValue iterate(Function<List<String>, Object> part) {
    return JsValue.of(entries.stream().map(part).toList()).invoke("values");
  }
}
