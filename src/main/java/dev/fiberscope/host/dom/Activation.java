package dev.fiberscope.host.dom;

import dev.fiberscope.host.NotSimulated;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a click does beyond calling listeners: ticking a box, using a label, sending a form. */
public final class Activation {
  private final boolean stackIsEmpty;
  private final Set<Element> beingClicked = new HashSet<>();

  /** {@code stackIsEmpty} is true for a person's clicks, and false for the program's. */
  public Activation(boolean stackIsEmpty) {
    this.stackIsEmpty = stackIsEmpty;
  }

  /** {@code element.click()}, or the click that a label or a key passes on. */
  public void click(Element target) {
    if (!target.control().disabled() && beingClicked.add(target)) {
      try {
        dispatchClick(target, new DomEvent("click", true, true, stackIsEmpty).as("PointerEvent"));
      } finally {
        beingClicked.remove(target);
      }
    }
  }

  /** Returns false if a listener cancelled the click. */
  public boolean dispatchClick(Element target, DomEvent click) {
    if (target.control().isCheckable()) {
      return toggle(target, click);
    }
    Element actor = target;
    while (actor != null && !Control.isControl(actor) && !actor.is("label")) {
      actor = actor.parentElement();
    }
    boolean proceeds = target.dispatch(click, stackIsEmpty);
    if (proceeds && actor != null) {
      activate(actor);
    }
    return proceeds;
  }

  /** Fires {@code submit}. A form that is really sent would leave the page. */
  public void submit(Element form, @Nullable Element submitter) {
    boolean incomplete =
        !form.hasAttribute("novalidate") && form.descendants().anyMatch(Activation::isMissing);
    if (form.connected
        && !incomplete
        && form.dispatch(
            DomEvent.fromBrowser("submit").with("submitter", submitter), stackIsEmpty)) {
      throw new NotSimulated("submit without preventDefault()");
    }
  }

  public void reset(Element form) {
    if (form.dispatch(DomEvent.fromBrowser("reset"), stackIsEmpty)) {
      form.descendants().forEach(element -> element.control().reset());
    }
  }

  private static boolean isMissing(Element element) {
    Control control = element.control();
    if (!Control.isControl(element) || !element.hasAttribute("required") || control.disabled()) {
      return false;
    }
    return control.isCheckable()
        ? !control.checked() && control.rivals().noneMatch(other -> other.control().checked())
        : control.value().isEmpty();
  }

  /** The box changes before its listeners run, and changes back if one of them cancels. */
  private boolean toggle(Element box, DomEvent click) {
    Control control = box.control();
    boolean was = control.checked();
    Element rival = control.rivals().filter(e -> e.control().checked()).findAny().orElse(null);
    control.setChecked(control.type().equals("radio") || !was);
    if (!box.dispatch(click, stackIsEmpty)) {
      control.setChecked(was);
      if (rival != null) {
        rival.control().setChecked(true);
      }
      return false;
    }
    if (control.checked() != was && box.connected) {
      box.dispatch(DomEvent.fromBrowser("input"), stackIsEmpty);
      box.dispatch(DomEvent.fromBrowser("change"), stackIsEmpty);
    }
    return true;
  }

  private void activate(Element actor) {
    Element form = actor.closest("form");
    if (actor.is("label")) {
      Element labelled = labelled(actor);
      if (labelled != null) {
        if (stackIsEmpty) {
          actor.document().focus().request(labelled, true);
        }
        click(labelled);
      }
    } else if (form != null && !actor.control().disabled()) {
      switch (actor.control().type()) {
        case "submit" -> submit(form, actor);
        case "reset" -> reset(form);
        default -> {}
      }
    }
  }

  private static @Nullable Element labelled(Element label) {
    String id = label.attribute("for");
    return id != null
        ? label.document().elementById(id)
        : label.descendants().filter(Control::isControl).findFirst().orElse(null);
  }
}
