package dev.fiberscope.picture.panel.page;

import static java.util.stream.Collectors.joining;

import dev.fiberscope.picture.draw.Align;
import dev.fiberscope.picture.draw.Box;
import dev.fiberscope.picture.draw.Ink;
import dev.fiberscope.picture.draw.Pen;
import dev.fiberscope.picture.draw.Point;
import dev.fiberscope.picture.draw.Rgba;
import dev.fiberscope.picture.draw.Stroke;
import dev.fiberscope.picture.draw.Type;
import dev.fiberscope.trace.PageNode;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The elements that a browser draws by itself: buttons, fields, ticks and meters. */
final class FormControls {
  private static final double HEIGHT = 24;
  private static final double PADDING = 9;
  private static final double FIELD = 150;
  private static final double TICK = 15;

  private FormControls() {}

  /** The control that an element is, if it is one, at its own size. */
  static Optional<Piece> of(PageNode.Element element, Style style) {
    Map<String, String> attributes = element.attributes();
    String value = attributes.getOrDefault("value", "");
    String sort =
        element.tag().equals("input")
            ? "input " + attributes.getOrDefault("type", "")
            : element.tag();
    return Optional.ofNullable(
        switch (sort) {
          case "button" -> button(element, textOf(element), style);
          case "input button", "input submit", "input reset" -> button(element, value, style);
          case "select" -> button(element, chosenIn(element) + " ▼", style);
          case "img" -> button(element, attributes.getOrDefault("alt", sort), style);
          case "input checkbox", "input radio" ->
              piece(Piece.Kind.TICK, element, "", style, TICK, TICK);
          case "progress", "meter", "input range" ->
              piece(Piece.Kind.METER, element, value, style, 110, 10);
          case "input hidden" -> null;
          default ->
              sort.startsWith("input") || sort.equals("textarea")
                  ? piece(
                      Piece.Kind.FIELD,
                      element,
                      sort.equals("input password") ? "•".repeat(value.length()) : value,
                      style,
                      FIELD,
                      HEIGHT)
                  : null;
        });
  }

  static void draw(Pen page, Piece control) {
    Box box = control.box();
    Pen pen = page.faded(control.isSet("disabled") ? 0.5 : 1);
    Pen writing = pen.coloured(control.style().colour());
    Type type = control.style().type();
    double radius = control.attribute("type").equals("radio") ? TICK / 2 : 4;
    switch (control.kind()) {
      case BUTTON -> {
        Rgba own = InlineStyle.of(control.element()).background().orElse(null);
        pen.coloured(own).faded(own == null ? 0.18 : 1).fill(box, radius, Ink.PAGE_CONTROL);
        writing.text(control.text(), box.inset(3, 0), type, Ink.PAGE_TEXT, Align.CENTER);
      }
      case FIELD -> {
        boolean empty = control.text().isEmpty();
        String text = empty ? control.attribute("placeholder") : control.text();
        writing.faded(empty ? 0.65 : 1).text(text, box.inset(6, 0), type, Ink.PAGE_TEXT);
      }
      case TICK -> drawTick(pen.faded(control.isSet("checked") ? 1 : 0), box, radius);
      default -> pen.fill(box.takeLeft(box.width() * shareOf(control)), radius, Ink.PAGE_TEXT);
    }
    pen.outline(box, radius, Ink.PAGE_CONTROL, Stroke.THIN);
  }

  private static void drawTick(Pen pen, Box box, double radius) {
    var foot = new Point(box.centerX() - 1.5, box.centerY() + 3);
    pen.fill(box, radius, Ink.PAGE_TEXT);
    pen.lines(List.of(foot.add(-3, -3), foot, foot.add(5.5, -6.5)), Ink.PAGE, Stroke.THICK);
  }

  private static double shareOf(Piece meter) {
    var numbers = new InlineStyle(meter.element().attributes());
    double most = numbers.number("max").orElse(meter.element().tag().equals("input") ? 100 : 1);
    return most == 0 ? 0 : Math.min(1, numbers.number("value").orElse(0) / most);
  }

  private static Piece button(PageNode.Element element, String text, Style style) {
    double height = Math.max(HEIGHT, style.type().lineHeight());
    return piece(
        Piece.Kind.BUTTON, element, text, style, style.type().width(text) + 2 * PADDING, height);
  }

  private static Piece piece(
      Piece.Kind kind,
      PageNode.Element element,
      String text,
      Style style,
      double width,
      double height) {
    return new Piece(kind, element, text, style, new Box(0, 0, width, height));
  }

  private static String chosenIn(PageNode.Element select) {
    String value = select.attributes().getOrDefault("value", "");
    return select.children().stream()
        .filter(
            child ->
                child instanceof PageNode.Element option
                    && value.equals(option.attributes().get("value")))
        .findFirst()
        .or(() -> select.children().stream().filter(_ -> value.isEmpty()).findFirst())
        .map(FormControls::textOf)
        .orElse(value);
  }

  private static String textOf(PageNode node) {
    return words(node).strip().replaceAll("\\s+", " ");
  }

  private static String words(PageNode node) {
    return switch (node) {
      case PageNode.Text(String text) -> text;
      case PageNode.Omitted _ -> "…";
      case PageNode.Element element ->
          element.children().stream().map(FormControls::words).collect(joining());
    };
  }
}
