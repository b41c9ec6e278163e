package dev.fiberscope.script.browser;

import dev.fiberscope.host.dom.Control;
import dev.fiberscope.host.dom.Element;
import dev.fiberscope.script.engine.JsCall;
import dev.fiberscope.script.web.Bindings;
import dev.fiberscope.script.web.Pairs;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** {@code FormData}, with text values. */
final class FormData extends Pairs {
  private FormData(JsCall call) {
    super("FormData");
    if (!call.arg(0).isUndefined()) {
      Element submitter = call.arg(1).peer(Element.class);
      Bindings.peerOf(call.arg(0), Element.class, "HTMLFormElement")
          .descendants()
          .filter(element -> isSent(element, submitter))
          .forEach(e -> add(e.attributeText("name"), e.control().value()));
    }
  }

  static void declare(Bindings bindings) {
    bindings.declare("FormData", FormData.class, FormData::new, Pairs::define);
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
}
