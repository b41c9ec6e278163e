package dev.fiberscope.host.dom;

import java.math.BigDecimal;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The ways in which a control's value can break the rules of its markup. */
public enum Constraint {
  VALUE_MISSING("valueMissing"),
  TYPE_MISMATCH("typeMismatch"),
  PATTERN_MISMATCH("patternMismatch"),
  TOO_LONG("tooLong"),
  TOO_SHORT("tooShort"),
  RANGE_UNDERFLOW("rangeUnderflow"),
  RANGE_OVERFLOW("rangeOverflow"),
  STEP_MISMATCH("stepMismatch"),
  BAD_INPUT("badInput"),
  CUSTOM_ERROR("customError");

  private static final String LABEL = "[A-Za-z\\d]([A-Za-z\\d-]{0,61}[A-Za-z\\d])?";
  private static final Pattern EMAIL =
      Pattern.compile("\\s*[\\w.!#$%&'*+/=?^`{|}~-]+@" + LABEL + "(\\." + LABEL + ")*\\s*");

  private final String property;

  Constraint(String property) {
    this.property = property;
  }

  /** Its name in {@code validity}. */
  public String property() {
    return property;
  }

  /** Whether sending a form checks this control. */
  public static boolean applyTo(Element element) {
    Control control = element.control();
    return Control.isControl(element)
        && !control.disabled()
        && !element.hasAttribute("readonly")
        && !Set.of("hidden", "button", "reset", "image").contains(control.type());
  }

  public static boolean anyBrokenBy(Element element) {
    return Stream.of(values()).anyMatch(constraint -> constraint.isBrokenBy(element));
  }

  public boolean isBrokenBy(Element element) {
    Control control = element.control();
    String value = control.value();
    boolean filled = !value.isEmpty();
    return switch (this) {
      case VALUE_MISSING -> applyTo(element) && isMissing(element);
      case TYPE_MISMATCH -> filled && isOfWrongType(element, value);
      case PATTERN_MISMATCH ->
          filled
              && element.is("input")
              && control.holdsText()
              && !fits(value, element.attribute("pattern"));
      case TOO_LONG ->
          control.wasTyped()
              && compare(String.valueOf(value.length()), element.attributeText("maxlength")) > 0;
      case TOO_SHORT ->
          filled
              && control.wasTyped()
              && compare(String.valueOf(value.length()), element.attributeText("minlength")) < 0;
      case RANGE_UNDERFLOW -> compareWithBound(element, "min") < 0;
      case RANGE_OVERFLOW -> compareWithBound(element, "max") > 0;
      case STEP_MISMATCH ->
          control.type().equals("number") && isOffStep(element, InputValues.number(value));
      case BAD_INPUT -> !filled && control.wasTyped() && !control.shownText().isBlank();
      case CUSTOM_ERROR -> !control.customError().isEmpty();
    };
  }

  private static boolean isMissing(Element element) {
    Control control = element.control();
    if (!control.isCheckable()) {
      return element.hasAttribute("required") && !control.isButton() && control.value().isEmpty();
    }
    List<Element> group = Stream.concat(Stream.of(element), control.rivals()).toList();
    return group.stream().anyMatch(each -> each.hasAttribute("required"))
        && group.stream().noneMatch(each -> each.control().checked());
  }

  private static boolean isOfWrongType(Element element, String value) {
    return switch (element.control().type()) {
      case "email" ->
          !Stream.of(value.split(",", element.hasAttribute("multiple") ? -1 : 1))
              .allMatch(EMAIL.asMatchPredicate());
      case "url" -> Address.parse(value, null) == null;
      default -> false;
    };
  }

  /** A browser, too, ignores a pattern that it cannot read. */
  private static boolean fits(String value, @Nullable String pattern) {
    try {
      return pattern == null || value.matches(pattern);
    } catch (PatternSyntaxException unreadable) {
      return true;
    }
  }

  private static int compareWithBound(Element element, String attribute) {
    String type = element.control().type();
    String value = element.control().value();
    String bound = element.attributeText(attribute);
    if (InputValues.isPicked(type)
        && !value.isEmpty()
        && !InputValues.sanitized(element, bound).isEmpty()) {
      return value.compareTo(bound);
    }
    return type.equals("number") ? compare(value, bound) : 0;
  }

  /** Zero unless both are numbers. */
  private static int compare(String left, String right) {
    BigDecimal first = InputValues.number(left);
    BigDecimal second = InputValues.number(right);
    return first == null || second == null ? 0 : first.compareTo(second);
  }

  private static boolean isOffStep(Element element, @Nullable BigDecimal value) {
    BigDecimal step = InputValues.step(element);
    return value != null
        && step != null
        && value.subtract(InputValues.stepBase(element)).remainder(step).signum() != 0;
  }
}
