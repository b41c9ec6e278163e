package dev.fiberscope.host.dom;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The live state of a form control. Until it is set, it follows the markup. */
public final class Control {
  private static final Set<String> TAGS = Set.of("input", "button", "select", "textarea");
  private static final Set<String> TEXT_TYPES =
      Set.of("text", "search", "email", "url", "tel", "password", "number", "textarea");
  private static final Set<String> BUTTON_TYPES = Set.of("button", "submit", "reset", "hidden");

  private final Element element;
  private @Nullable String value;
  private @Nullable Boolean checked;

  /** Where typing goes: at the start of what the markup gave, and after what a script has set. */
  private int caret;

  Control(Element element) {
    this.element = element;
  }

  public static boolean isControl(Element element) {
    return TAGS.contains(element.tag());
  }

  /** As the {@code type} property gives it. */
  public String type() {
    String type = element.attributeText("type").toLowerCase(Locale.ROOT);
    return switch (element.tag()) {
      case "input" -> type.isEmpty() ? "text" : type;
      case "button" -> type.equals("button") || type.equals("reset") ? type : "submit";
      case "select" -> element.hasAttribute("multiple") ? "select-multiple" : "select-one";
      case "textarea" -> "textarea";
      default -> type;
    };
  }

  /** Whether typing edits it. */
  public boolean holdsText() {
    return isControl(element) && TEXT_TYPES.contains(type());
  }

  /** Whether it is a checkbox or a radio button. */
  public boolean isCheckable() {
    return element.is("input") && (type().equals("checkbox") || type().equals("radio"));
  }

  public boolean disabled() {
    if (!isControl(element)) {
      return false;
    }
    Element fieldset = element.closest("fieldset");
    return element.hasAttribute("disabled")
        || (fieldset != null && fieldset.hasAttribute("disabled"));
  }

  public String value() {
    if (element.is("select")) {
      int index = selectedIndex();
      return index < 0 ? "" : options().get(index).control().value();
    }
    if (value != null) {
      return value;
    }
    if (element.is("textarea")) {
      return element.textContent();
    }
    String attribute = element.attribute("value");
    if (attribute != null) {
      return attribute;
    }
    return element.is("option") ? element.textContent().strip() : isCheckable() ? "on" : "";
  }

  public void setValue(String newValue) {
    if (element.is("select")) {
      select(options().stream().map(option -> option.control().value()).toList().indexOf(newValue));
    } else if (!isControl(element) || isCheckable() || BUTTON_TYPES.contains(type())) {
      element.setAttribute("value", newValue);
    } else if (!newValue.equals(value)) {
      String old = value();
      value = element.is("input") ? newValue.replaceAll("[\r\n]", "") : newValue;
      moveCaretIfChanged(old);
      element.document().controlChanged(element);
    }
  }

  private void moveCaretIfChanged(String old) {
    if (!value().equals(old)) {
      caret = value().length();
    }
  }

  void moveCaretToStart() {
    caret = 0;
  }

  void insertAtCaret(String text) {
    String old = value();
    int at = Math.min(caret, old.length());
    setValue(old.substring(0, at) + text + old.substring(at));
    caret = at + text.length();
  }

  /** Whether a box is ticked, or an option is marked as selected. */
  public boolean checked() {
    return checked != null
        ? checked
        : element.hasAttribute(element.is("option") ? "selected" : "checked");
  }

  public void setChecked(boolean on) {
    if (on) {
      rivals().forEach(other -> other.control().checked = false);
    }
    checked = on;
    element.document().controlChanged(element);
  }

  public List<Element> options() {
    return element.descendants().filter(option -> option.is("option")).toList();
  }

  /** The chosen option of a {@code select}: the last one marked, else the first. */
  public int selectedIndex() {
    List<Element> options = options();
    for (int index = options.size() - 1; index >= 0; index--) {
      if (options.get(index).control().checked()) {
        return index;
      }
    }
    return options.isEmpty() || Boolean.FALSE.equals(checked) ? -1 : 0;
  }

  /** Chooses an option, or none if there is no such index. */
  public void select(int index) {
    List<Element> options = options();
    for (int i = 0; i < options.size(); i++) {
      options.get(i).control().checked = i == index;
    }
    checked = index >= 0 && index < options.size();
    element.document().controlChanged(element);
  }

  /** Goes back to what the markup says. */
  public void reset() {
    String old = value();
    value = null;
    checked = null;
    moveCaretIfChanged(old);
    element.document().controlChanged(element);
  }

  /** The radio buttons or options that lose their mark when this one gets it. */
  Stream<Element> rivals() {
    Element select = element.is("option") ? element.closest("select") : null;
    if (select != null && !select.hasAttribute("multiple")) {
      return select.control().options().stream();
    }
    String name = element.attributeText("name");
    if (!type().equals("radio") || name.isEmpty()) {
      return Stream.empty();
    }
    Element form = element.closest("form");
    return (form == null ? element.document() : form)
        .descendants()
        .filter(other -> other.is("input") && other.attributeText("name").equals(name));
  }

  void copyFrom(Control original) {
    value = original.value;
    checked = original.checked;
  }
}
