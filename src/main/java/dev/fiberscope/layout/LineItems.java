package dev.fiberscope.layout;

import dev.fiberscope.trace.page.ComputedStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;

/** Cuts inline content into the stretches between which a line may break. */
final class LineItems {
  private static final String TAB = " ".repeat(8);

  enum Sort {
    WORD,
    SPACE,
    OPEN,
    CLOSE,
    ATOM,
    BREAK,
    FLOAT,
    ABSOLUTE
  }

  record Item(Sort sort, LayoutBox box, String text, double width) {}

  private final List<List<Item>> stretches = new ArrayList<>(List.of(new ArrayList<>()));
  private final double room;
  private final ToDoubleFunction<LayoutBox> atomWidth;
  private boolean afterSpace = true;
  private boolean mayBreak;

  private LineItems(double room, ToDoubleFunction<LayoutBox> atomWidth) {
    this.room = room;
    this.atomWidth = atomWidth;
  }

  /** {@code room} is the width of a line, or NaN. */
  static List<List<Item>> of(LayoutBox box, double room, ToDoubleFunction<LayoutBox> atomWidth) {
    var items = new LineItems(room, atomWidth);
    items.addChildren(box);
    return items.stretches;
  }

  static boolean isSpace(int character) {
    return character == ' '
        || character == '\n'
        || character == '\t'
        || character == '\r'
        || character == '\f';
  }

  static double width(List<Item> items) {
    double width = 0;
    for (Item item : items) {
      width += item.width;
    }
    return width;
  }

  /**
   * The place of the space at their end, which hangs past the edge of a line; -1 if there is none.
   */
  static int hangingSpace(List<Item> items) {
    int at = items.size() - 1;
    while (at >= 0
        && items.get(at).sort != Sort.WORD
        && items.get(at).sort != Sort.ATOM
        && items.get(at).sort != Sort.SPACE) {
      at--;
    }
    return at >= 0 && items.get(at).sort == Sort.SPACE ? at : -1;
  }

  static double widthAtEnd(List<Item> items) {
    int space = hangingSpace(items);
    return width(items) - (space < 0 ? 0 : items.get(space).width);
  }

  static boolean endsLine(List<Item> stretch) {
    return stretch.stream().anyMatch(item -> item.sort == Sort.BREAK);
  }

  private void addChildren(LayoutBox parent) {
    boolean wraps = wraps(parent);
    for (LayoutBox child : parent.children) {
      if (child.absolute) {
        add(Sort.ABSOLUTE, child, "", 0);
        continue;
      }
      switch (child.kind) {
        case TEXT -> addText(child);
        case BREAK -> addBreak(child);
        case INLINE -> {
          Frame frame = child.frame(room);
          add(Sort.OPEN, child, "", frame.margin().left() + frame.inset().left());
          addChildren(child);
          add(Sort.CLOSE, child, "", frame.margin().right() + frame.inset().right());
        }
        default -> {
          mayBreak |= wraps;
          add(child.floats ? Sort.FLOAT : Sort.ATOM, child, "", atomWidth.applyAsDouble(child));
          afterSpace &= child.floats;
          mayBreak = wraps;
        }
      }
    }
  }

  private void addText(LayoutBox box) {
    ComputedStyle style = box.element.style();
    String mode = style.word("white-space");
    boolean keepsLines = mode.startsWith("pre") || mode.equals("break-spaces");
    boolean keepsSpaces = keepsLines && !mode.equals("pre-line");
    String text = transformed(box.text, style.word("text-transform"));
    for (int from = 0, to; from < text.length(); from = to) {
      char first = text.charAt(from);
      to = from + 1;
      if (first == '\n' && keepsLines) {
        addBreak(box);
      } else if (isSpace(first)) {
        if ((keepsSpaces && first != '\r') || (!keepsSpaces && !afterSpace)) {
          String space = first == '\t' && keepsSpaces ? TAB : " ";
          add(Sort.SPACE, box, space, box.lettering().width(space));
        }
        mayBreak |= wraps(box) && (keepsSpaces || !afterSpace);
        afterSpace = !keepsSpaces;
      } else {
        while (to < text.length() && !isSpace(text.charAt(to))) {
          to++;
        }
        addWord(box, text.substring(from, to));
      }
    }
  }

  /**
   * A word may break after a hyphen, between Korean, Chinese and Japanese letters, and where its
   * style says.
   */
  private void addWord(LayoutBox box, String word) {
    ComputedStyle style = box.element.style();
    boolean anywhere =
        style.is("word-break", "break-all")
            || ((style.is("word-break", "break-word")
                    || style.is("overflow-wrap", "break-word")
                    || style.is("overflow-wrap", "anywhere"))
                && box.lettering().width(word) > room);
    boolean wraps = wraps(box);
    boolean betweenWide = !style.is("word-break", "keep-all");
    for (int from = 0, to = 1; to <= word.length(); to++) {
      char before = word.charAt(to - 1);
      boolean ends = to == word.length();
      if (ends
          || (wraps && Character.isLetter(word.charAt(to)) && to > 1 && before == '-')
          || (wraps
              && Character.isLetterOrDigit(word.charAt(to))
              && (anywhere || (betweenWide && (isWide(before) || isWide(word.charAt(to))))))) {
        String part = word.substring(from, to);
        add(Sort.WORD, box, part, box.lettering().width(part));
        mayBreak = !ends;
        from = to;
      }
    }
    afterSpace = false;
  }

  private void addBreak(LayoutBox box) {
    mayBreak &= endsLine(stretches.getLast());
    add(Sort.BREAK, box, "", 0);
    afterSpace = true;
    mayBreak = true;
  }

  /** A box's opening edge goes with what follows it, and its closing edge with what came before. */
  private void add(Sort sort, LayoutBox box, String text, double width) {
    List<Item> last = stretches.getLast();
    if (mayBreak
        && sort != Sort.CLOSE
        && (sort != Sort.SPACE || endsLine(last) || hangingSpace(last) >= 0)) {
      List<Item> next = new ArrayList<>(2);
      while (!last.isEmpty() && last.getLast().sort == Sort.OPEN) {
        next.addFirst(last.removeLast());
      }
      stretches.add(next);
      mayBreak = false;
    }
    stretches.getLast().add(new Item(sort, box, text, width));
  }

  private static boolean wraps(LayoutBox box) {
    String mode = box.element.style().word("white-space");
    return !mode.equals("nowrap") && !mode.equals("pre");
  }

  private static boolean isWide(char character) {
    return (character >= 0x3040 && character <= 0x9fff)
        || (character >= 0xac00 && character <= 0xd7a3);
  }

  private static String transformed(String text, String transform) {
    return switch (transform) {
      case "uppercase" -> text.toUpperCase(Locale.ROOT);
      case "lowercase" -> text.toLowerCase(Locale.ROOT);
      case "capitalize" ->
          Pattern.compile("(?<!\\S)\\p{Ll}")
              .matcher(text)
              .replaceAll(first -> first.group().toUpperCase(Locale.ROOT));
      default -> text;
    };
  }
}
