package dev.fiberscope.host.css;

import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Seeded style sheets and markup, of the kinds that people write and of some that nobody should.
 */
public final class RandomCss {
  private static final List<String> SELECTORS =
      List.of(
          "*",
          "div",
          "p",
          "span",
          ".a",
          ".b",
          ".a .b",
          ".a > p",
          ".b + *",
          ".a ~ .b",
          ":first-child",
          ":nth-child(odd)",
          ":nth-last-child(-n+2)",
          ":empty",
          ":not(.a)",
          ":has(> .b)",
          ".a::before",
          "[hidden]",
          "input:checked");
  private static final List<String> LENGTHS =
      List.of(
          "0",
          "7px",
          "-9px",
          "2em",
          "50%",
          "130%",
          "auto",
          "1e9px",
          "calc(100% - 1rem)",
          "calc(1px / 0)",
          "min(10vw, 40%)",
          "var(--n, 3px)",
          "fit-content");
  private static final List<String> DECLARATIONS =
      List.of(
          "display:"
              + " block|inline|inline-block|flex|inline-flex|grid|table|table-row|table-cell|table-row-group|list-item|contents|none",
          "position: relative|absolute|fixed|sticky",
          "float: left|right",
          "clear: both",
          "overflow: auto|hidden",
          "box-sizing: border-box",
          "width: L",
          "height: L",
          "min-width: L",
          "max-width: L",
          "min-height: L",
          "max-height: L",
          "margin: L L",
          "padding: L",
          "inset: L L",
          "gap: L",
          "--n: L",
          "border: 2px solid red|none",
          "font-size: L",
          "line-height: L|1.5",
          "white-space: nowrap|pre|pre-wrap",
          "vertical-align: top|middle|bottom",
          "aspect-ratio: 2 / 1|0",
          "flex: 1|none|2 0 L",
          "flex-flow: column|row-reverse wrap|column wrap",
          "place-items: center|end|baseline",
          "justify-content: space-between|center",
          "grid-template-columns: 1fr L|repeat(auto-fit, minmax(L, 1fr))|repeat(3, auto)|repeat(0,"
              + " 1fr)",
          "grid-column: span 2|1 / -1|3",
          "grid-row: 2|span 3",
          "grid-auto-flow: column",
          "transform: translate(L, L)",
          "content: 'x'|''",
          "color: red|hsl(9 9% 9%)|currentcolor",
          "background: #abc|linear-gradient(red, blue)",
          "border-radius: L");
  private static final List<String> TAGS =
      List.of(
          "div", "div", "p", "span", "button", "input", "img", "select", "textarea", "li", "br");
  private static final List<String> DEBRIS =
      List.of(
          "{",
          "}",
          "(",
          ")",
          "[",
          "]",
          ";",
          ":",
          ",",
          "/",
          "\\",
          "\"",
          "'",
          "/*",
          "*/",
          "&",
          "@",
          "@media ",
          "@layer ",
          "@import ",
          "!important",
          "url(",
          "var(",
          "\r\n",
          "\t",
          "\ufeff",
          "\0",
          "한",
          "😀",
          "#",
          "-",
          "1e99",
          ":nth-child(",
          ":is(");

  private final Random random;

  public RandomCss(long seed) {
    random = new Random(seed);
  }

  <T> T oneOf(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  public int below(int bound) {
    return random.nextInt(bound);
  }

  String declarations() {
    return repeat(
        4,
        () -> {
          String[] parts = oneOf(DECLARATIONS).split(": ", 2);
          return parts[0]
              + ": "
              + Pattern.compile("L")
                  .matcher(oneOf(List.of(parts[1].split("\\|"))))
                  .replaceAll(_ -> oneOf(LENGTHS))
              + "; ";
        });
  }

  public String sheet() {
    return repeat(8, () -> oneOf(SELECTORS) + " { " + declarations() + "}\n");
  }

  String classes() {
    return oneOf(List.of("", "a", "b", "a b"));
  }

  public String markup(int depth) {
    return repeat(
        4,
        () -> {
          String tag = oneOf(TAGS);
          return depth == 0 || below(4) == 0
              ? oneOf(List.of(" ", "word", "two words ", "한글\n"))
              : "<%s class='%s' style=\"%s\">%s</%s>"
                  .formatted(tag, classes(), declarations(), markup(depth - 1), tag);
        });
  }

  /** The text with pieces cut out and stray marks put in. */
  String damaged(String text) {
    var damaged = new StringBuilder(text);
    for (int blows = below(8); blows >= 0; blows--) {
      int at = below(damaged.length() + 1);
      damaged.replace(at, at + below(6), oneOf(DEBRIS));
    }
    return damaged.toString();
  }

  private String repeat(int most, Supplier<String> part) {
    return Stream.generate(part).limit(1 + below(most)).collect(Collectors.joining());
  }
}
