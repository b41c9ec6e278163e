package dev.fiberscope.host.dom;

import dev.fiberscope.host.NotSimulated;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a click does beyond calling listeners: ticking a box, using a label, sending a form. */
public final class Activation {
  private static final Set<String> ACTORS = Set.of("label", "a", "summary");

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
    while (actor != null && !Control.isControl(actor) && !ACTORS.contains(actor.tag())) {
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
    boolean unchecked =
        form.hasAttribute("novalidate")
            || (submitter != null && submitter.hasAttribute("formnovalidate"));
    if (form.connected
        && (unchecked || validate(form, true))
        && form.dispatch(
            DomEvent.fromBrowser("submit").with("submitter", submitter), stackIsEmpty)) {
      throw new NotSimulated("submit without preventDefault()");
    }
  }

  public void reset(Element form) {
    if (form.dispatch(DomEvent.fromBrowser("reset"), stackIsEmpty)) {
      Control.ownedBy(form)
          .flatMap(each -> Stream.concat(Stream.of(each), each.control().options().stream()))
          .forEach(each -> each.control().reset());
    }
  }

  /**
   * Fires {@code invalid} at a control that is, or at each such control of a form. True if there is
   * none.
   */
  public boolean validate(Element element, boolean focusesFirst) {
    List<Element> invalid =
        (element.is("form") ? Control.ownedBy(element) : Stream.of(element))
            .filter(each -> Constraint.applyTo(each) && Constraint.anyBrokenBy(each))
            .toList();
    List<Element> unhandled =
        invalid.stream()
            .filter(each -> each.dispatch(DomEvent.fromBrowser("invalid"), stackIsEmpty))
            .toList();
    if (focusesFirst && !unhandled.isEmpty()) {
      element.document().focus().request(unhandled.getFirst(), stackIsEmpty);
    }
    return invalid.isEmpty();
  }

  /** The box changes before its listeners run, and changes back if one of them cancels. */
  private boolean toggle(Element box, DomEvent click) {
    Control control = box.control();
    boolean was = control.checked();
    boolean wasIndeterminate = control.indeterminate();
    control.setIndeterminate(false);
    Element rival = control.rivals().filter(e -> e.control().checked()).findAny().orElse(null);
    control.setChecked(control.type().equals("radio") || !was);
    if (!box.dispatch(click, stackIsEmpty)) {
      control.setChecked(was);
      control.setIndeterminate(wasIndeterminate);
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
    Element form = actor.control().form();
    if (actor.is("a")) {
      actor.document().followLink(actor.attributeText("href"));
    } else if (actor.is("summary")) {
      if (actor.parent() instanceof Element details && details.is("details")) {
        details.setFlag("open", !details.hasAttribute("open"));
      }
    } else if (actor.is("label")) {
      Element labelled = Control.labelledBy(actor);
      if (labelled != null) {
        if (stackIsEmpty) {
          actor.document().focus().request(labelled, true);
        }
        click(labelled);
      }
    } else if (form != null && !actor.control().disabled()) {
      switch (actor.control().type()) {
        case "submit", "image" -> submit(form, actor);
        case "reset" -> reset(form);
        default -> {}
      }
    }
  }
}
