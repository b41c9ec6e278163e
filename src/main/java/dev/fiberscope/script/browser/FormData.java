package dev.fiberscope.script.browser;

import dev.fiberscope.host.dom.Control;
import dev.fiberscope.host.dom.Element;
import dev.fiberscope.script.RunAbort;
import dev.fiberscope.script.engine.JsCall;
import dev.fiberscope.script.web.Bindings;
import dev.fiberscope.script.web.Pairs;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code FormData}, with text values. */
final class FormData extends Pairs {
  private FormData(JsCall call) {
    super("FormData");
    if (!call.arg(0).isUndefined()) {
      Element submitter = call.arg(1).peer(Element.class);
      Element form = Bindings.peerOf(call.arg(0), Element.class, "HTMLFormElement");
      Control.ownedBy(form)
          .filter(element -> isSent(element, submitter))
          .forEach(this::addValuesOf);
    }
  }

  static void declare(Bindings bindings) {
    bindings.declare("FormData", FormData.class, FormData::new, Pairs::define);
  }

  private void addValuesOf(Element element) {
    Control control = element.control();
    if (control.type().equals("file")) {
      throw RunAbort.unsupported("FormData with a file input");
    }
    (element.is("select") ? control.selectedOptions() : List.of(element))
        .stream()
            .filter(each -> !each.control().disabled())
            .forEach(each -> add(element.attributeText("name"), each.control().value()));
  }

  private static boolean isSent(Element element, @Nullable Element submitter) {
    if (!Control.isControl(element) || element.attributeText("name").isEmpty()) {
      return false;
    }
    Control control = element.control();

    return !control.disabled()
        && (control.isButton()
            ? element.equals(submitter)
            : !control.isCheckable() || control.checked());
  }
}
