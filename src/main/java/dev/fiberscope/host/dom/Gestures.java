package dev.fiberscope.host.dom;

import dev.fiberscope.host.NotSimulated;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The events that Chromium sends for what a person does. The stack is empty between listeners. */
public final class Gestures {
  private static final String ENTER = "Enter";

  private final Document document;
  private final Activation activation = new Activation(true);

  /** The element under the pointer and its ancestors, innermost first. */
  private List<Element> hovered = List.of();

  public Gestures(Document document) {
    this.document = document;
  }

  public void move(Element target) {
    arrive(target);
    send(target, "pointermove");
    send(target, "mousemove");
  }

  public void click(Element target) {
    arrive(target);
    List<Element> line = hovered;
    // Cancelling pointerdown suppresses the mouse events, but not the focus or the click.
    boolean mouseEvents = send(target, "pointerdown");
    if (!mouseEvents || isDisabled(target) || send(surviving(line), "mousedown")) {
      Focus focus = document.focus();
      focus.moveTo(line.stream().filter(focus::canTake).findFirst().orElse(null), true);
      // The pointer is at the left edge of what it presses.
      if (Control.isControl(target)) {
        target.control().selectText(0, 0);
      }
    }
    Element released = surviving(line);
    send(released, "pointerup");
    if (mouseEvents && !isDisabled(released)) {
      send(surviving(line), "mouseup");
    }
    if (target.connected && !isDisabled(target)) {
      activation.dispatchClick(target, ofMouse(target, "click"));
    }
  }

  /** Presses one key. Each event goes to whatever has the focus by then. */
  public void type(Element target, String character) {
    document.focus().request(target, true);
    String key = character.equals("\n") || character.equals("\r") ? ENTER : character;
    // A character that is on no key arrives as an input method gives it, with no key events.
    if (key.charAt(0) > '~') {
      insert(key);
      return;
    }
    if (sendKey("keydown", key) && sendKey("keypress", key)) {
      if (key.equals(ENTER)) {
        pressEnter(document.activeElement());
      } else {
        insert(key);
      }
    }
    Element active = document.activeElement();
    boolean pressable = active.control().isButton() || active.control().isCheckable();
    if (sendKey("keyup", key) && key.equals(" ") && pressable) {
      activation.click(active);
    }
  }

  private void pressEnter(Element active) {
    if (active.is("button")
        || active.is("summary")
        || (active.is("a") && active.hasAttribute("href"))
        || (active.is("input") && active.control().isButton())) {
      activation.click(active);
    } else if (active.is("textarea")) {
      insert("\n");
    } else if (active.control().holdsText() && sendEdit(active, "beforeinput", "\n")) {
      document.focus().commitTyping(active, true);
      Element form = active.control().form();
      if (form != null) {
        submitByKey(form);
      }
    }
  }

  private void submitByKey(Element form) {
    List<Element> controls = Control.ownedBy(form).toList();
    Element button =
        controls.stream().filter(e -> e.control().type().equals("submit")).findFirst().orElse(null);
    if (button != null) {
      activation.click(button);
    } else if (controls.stream().filter(e -> e.is("input") && e.control().holdsText()).count()
        == 1) {
      activation.submit(form, null);
    }
  }

  private void insert(String text) {
    Element field = document.activeElement();
    Control control = field.control();
    if (field.hasAttribute("contenteditable")) {
      throw new NotSimulated("contenteditable");
    }
    if (field.is("select") || InputValues.isPicked(control.type())) {
      throw new NotSimulated("typing into a " + control.type() + " field");
    }
    if (!control.holdsText() || field.hasAttribute("readonly")) {
      return;
    }
    String limit = field.attributeText("maxlength");
    if (sendEdit(field, "beforeinput", text)
        && (!control.type().equals("number") || text.matches("[-+.\\deE]"))
        && !(limit.matches("\\d{1,9}") && control.unselectedLength() >= Integer.parseInt(limit))) {
      document.focus().beforeTyping(field);
      control.insertAtCaret(text);
      sendEdit(field, "input", text);
    }
  }

  /** Sends the out, leave, over and enter events of the pointer coming to {@code target}. */
  private void arrive(Element target) {
    List<Element> old = hovered.stream().filter(Node::isConnected).toList();
    Element from = old.isEmpty() || !hovered.getFirst().connected ? null : old.getFirst();
    List<Element> line = new ArrayList<>();
    for (Element box = target; box != null; box = box.parentElement()) {
      line.add(box);
    }
    hovered = line;
    if (target.equals(from)) {
      return;
    }
    for (String device : List.of("pointer", "mouse")) {
      if (from != null) {
        cross(from, device + "out", target);
      }
      old.stream().filter(e -> !line.contains(e)).forEach(e -> cross(e, device + "leave", target));
      cross(target, device + "over", from);
      line.reversed().stream()
          .filter(e -> !old.contains(e))
          .forEach(e -> cross(e, device + "enter", from));
    }
  }

  private Element surviving(List<Element> line) {
    return line.stream().filter(Node::isConnected).findFirst().orElse(document.body());
  }

  private static boolean isDisabled(Element target) {
    Element button = target.closest("button");
    return (button == null ? target : button).control().disabled();
  }

  private static void cross(Element target, String type, @Nullable Element related) {
    target.dispatchFromLoop(ofMouse(target, type).with("relatedTarget", related));
  }

  private static boolean send(Element target, String type) {
    return target.dispatchFromLoop(ofMouse(target, type));
  }

  private static DomEvent ofMouse(Element target, String type) {
    boolean isDown = type.endsWith("down");
    boolean isOfPointer = type.startsWith("pointer");
    return DomEvent.fromBrowser(type)
        .with("view", target.document().window())
        .with("buttons", isDown ? 1 : 0)
        .with("button", isOfPointer && !isDown && !type.endsWith("up") ? -1 : 0)
        .with("detail", type.matches("click|mousedown|mouseup") ? 1 : 0)
        .with("pointerId", 1)
        .with("pointerType", "mouse")
        .with("isPrimary", isOfPointer)
        .with("width", 1)
        .with("height", 1)
        .with("pressure", isDown ? 0.5 : 0);
  }

  private static boolean sendEdit(Element field, String type, String text) {
    boolean lineBreak = text.equals("\n");
    return field.dispatchFromLoop(
        DomEvent.fromBrowser(type)
            .as("InputEvent")
            .with("inputType", lineBreak ? "insertLineBreak" : "insertText")
            .with("data", lineBreak ? null : text));
  }

  private boolean sendKey(String type, String key) {
    boolean press = type.equals("keypress");
    int character = key.equals(ENTER) ? '\r' : key.charAt(0);
    UsKeyboard.Key physical =
        UsKeyboard.keyOf(Character.toString(character).toUpperCase(Locale.ROOT));
    int keyCode = press ? character : physical.keyCode();
    DomEvent event =
        DomEvent.fromBrowser(type)
            .with("view", document.window())
            .with("key", key)
            .with("code", physical.code())
            .with("keyCode", keyCode)
            .with("which", keyCode)
            .with("charCode", press ? character : 0);
    return document.activeElement().dispatchFromLoop(event);
  }
}
