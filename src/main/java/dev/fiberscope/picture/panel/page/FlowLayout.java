package dev.fiberscope.picture.panel.page;

import dev.fiberscope.picture.draw.Box;
import dev.fiberscope.picture.draw.Type;
import dev.fiberscope.trace.PageNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Sets a page in lines and blocks from the origin down, and stops where it is out of sight. */
final class FlowLayout {
  private static final Set<String> BLOCKS =
      Set.of(
          "body div p h1 h2 h3 h4 h5 h6 ul ol li dl dt dd section article header footer main nav aside form fieldset legend pre blockquote table thead tbody tfoot tr figure details summary dialog hr"
              .split(" "));
  private static final Pattern WORD = Pattern.compile("\\s+|\\S+");
  private static final double LIST_INDENT = 16;
  private static final double CELL_GAP = 14;
  private static final double MOST_PADDING = 8;

  /** This many siblings of one tag make a list, which may be run together. */
  private static final int SHORTEST_LIST = 3;

  private final List<Piece> pieces = new ArrayList<>();
  private final double limit;
  private final boolean compact;
  private int lineStart;
  private double left;
  private double right;
  private double x;
  private double y;

  /** The space that is owed before the next piece, unless that begins a line. */
  private double gap;

  /**
   * Lays out a page.
   *
   * @param compact whether the items of a list share lines, so that more of them are seen
   */
  FlowLayout(PageNode.Element page, double width, double limit, boolean compact) {
    this.right = width;
    this.limit = limit;
    this.compact = compact;
    addElement(page, Style.PLAIN, false, "");
    endLine();
  }

  /** A block comes before what is in it. */
  List<Piece> pieces() {
    return pieces;
  }

  double height() {
    return y;
  }

  private void addElement(PageNode.Element element, Style outer, boolean asCell, String marker) {
    var css = InlineStyle.of(element);
    Style style = outer.within(element.tag(), css);
    Optional<Piece> control = FormControls.of(element, style);
    String display = css.get("display");
    boolean block =
        display.isEmpty() ? BLOCKS.contains(element.tag()) : !display.startsWith("inline");
    if (control.isPresent()) {
      addSpaced(control.get(), 6);
    } else if (element.tag().equals("br")) {
      y += lineStart == pieces.size() ? style.type().lineHeight() : 0;
      endLine();
    } else if (block && !asCell) {
      addBlock(element, style, css, marker);
    } else {
      addInline(element, asCell ? style.leftAligned() : style, css, asCell);
    }
  }

  private void addInline(PageNode.Element element, Style style, InlineStyle css, boolean asCell) {
    double width = css.length("width", right - left).orElse(0);
    gap = Math.max(gap, asCell ? CELL_GAP : 0);
    if (element.children().isEmpty() && width > 0) {
      double height = Math.min(css.pixels("height").orElse(0), limit);
      addSpaced(new Piece(Piece.Kind.BLOCK, element, "", style, new Box(0, 0, width, height)), 2);
      return;
    }
    if (asCell && x + gap + widthOf(element, style.type()) > right) {
      endLine();
    }
    addChildren(element, style, css, asCell);
    gap = Math.max(gap, asCell ? CELL_GAP : 0);
  }

  private void addBlock(PageNode.Element element, Style style, InlineStyle css, String marker) {
    endLine();
    double outerLeft = left;
    double outerRight = right;
    double shift = css.pixels("margin-left").orElse(0) + css.pixels("left").orElse(0);
    left += Math.min(shift, (right - left) * 0.9);
    right = Math.min(right, left + css.length("width", outerRight - outerLeft).orElse(right));
    var place = new Box(left, y, right - left, 0);
    int index = pieces.size();
    boolean rule = element.tag().equals("hr");
    pieces.add(new Piece(rule ? Piece.Kind.RULE : Piece.Kind.BLOCK, element, "", style, place));
    double padding =
        Math.min(Math.min(MOST_PADDING, place.width() / 8), css.pixels("padding").orElse(0));
    left += padding;
    right -= padding;
    y += padding + (rule ? MOST_PADDING : 0);
    lineStart = pieces.size();
    x = left;
    if (!marker.isEmpty() && place.width() > 4 * LIST_INDENT) {
      addText(marker, element, style);
      left = Math.max(x + 4, left + LIST_INDENT);
      x = left;
    }
    addChildren(element, style, css, false);
    endLine();
    y = Math.max(y + padding, place.y() + css.pixels("height").orElse(0));
    pieces.set(index, pieces.get(index).at(place.takeTop(y - place.y())));
    left = outerLeft;
    right = outerRight;
    x = left;
  }

  private void addChildren(PageNode.Element parent, Style style, InlineStyle css, boolean inCell) {
    boolean row =
        inCell
            || parent.tag().equals("tr")
            || (css.get("display").endsWith("flex")
                && !css.get("flex-direction").startsWith("column"));
    List<PageNode> children = parent.children();
    int items = 0;
    boolean afterCell = false;
    for (int index = 0; index < children.size() && y <= limit; index++) {
      switch (children.get(index)) {
        case PageNode.Text(String text) -> addText(text, parent, style);
        case PageNode.Omitted(int count) -> addText(" … +" + count, parent, style);
        case PageNode.Element child -> {
          boolean cell =
              (row && (!inCell || BLOCKS.contains(child.tag())))
                  || (compact && isListed(children, index));
          if (!row && cell != afterCell) {
            endLine();
          }
          afterCell = cell;
          String marker = parent.tag().equals("ol") ? ++items + "." : "•";
          boolean marked = child.tag().equals("li") && !css.get("list-style").equals("none");
          addElement(child, style, cell, marked ? marker : "");
        }
      }
    }
  }

  /** Whether a node is one of a run of blocks of one tag that hold no lists themselves. */
  private static boolean isListed(List<PageNode> siblings, int index) {
    var element = (PageNode.Element) siblings.get(index);
    long alike =
        siblings.subList(Math.max(0, index - 4), Math.min(siblings.size(), index + 5)).stream()
            .filter(
                node -> node instanceof PageNode.Element other && other.tag().equals(element.tag()))
            .count();
    return alike >= SHORTEST_LIST
        && BLOCKS.contains(element.tag())
        && !element.tag().equals("tr")
        && element.children().size() <= 4;
  }

  private static double widthOf(PageNode.Element cell, Type type) {
    return cell.children().stream()
        .mapToDouble(node -> node instanceof PageNode.Text(String text) ? type.width(text) : 0)
        .sum();
  }

  private void addText(String text, PageNode.Element element, Style style) {
    Type type = style.type();
    for (Matcher words = WORD.matcher(text); y <= limit && words.find(); ) {
      String word = words.group();
      if (!word.isBlank()) {
        add(
            new Piece(
                Piece.Kind.TEXT,
                element,
                word,
                style,
                new Box(0, 0, type.width(word), type.lineHeight())));
      } else if (word.contains("\n") && element.tag().equals("pre")) {
        endLine();
      } else {
        gap = Math.max(gap, type.width(" "));
      }
    }
  }

  private void addSpaced(Piece piece, double margin) {
    gap = Math.max(gap, margin);
    add(piece);
    gap = margin;
  }

  private void add(Piece piece) {
    if (x > left && x + gap + piece.box().width() > right + 0.01) {
      endLine();
    }
    if (continuesText(piece)) {
      Piece start = pieces.removeLast();
      String text = start.text() + (gap > 0 ? " " : "") + piece.text();
      Box run = start.box().takeLeft(start.box().width() + gap + piece.box().width());
      pieces.add(new Piece(Piece.Kind.TEXT, start.element(), text, start.style(), run));
      x = run.right();
      gap = 0;
      return;
    }
    x += x > left ? gap : 0;
    gap = 0;
    var box =
        new Box(x, 0, Math.max(0, Math.min(piece.box().width(), right - x)), piece.box().height());
    pieces.add(piece.at(box));
    x = box.right();
  }

  /** The words of one element on one line are one piece, so that a line under them is unbroken. */
  private boolean continuesText(Piece word) {
    Piece last = pieces.size() > lineStart ? pieces.getLast() : null;
    return last != null
        && x > left
        && word.kind() == Piece.Kind.TEXT
        && last.kind() == Piece.Kind.TEXT
        && last.element().selector().equals(word.element().selector())
        && gap <= word.style().type().width(" ");
  }

  private void endLine() {
    List<Piece> line = pieces.subList(lineStart, pieces.size());
    if (!line.isEmpty()) {
      double height =
          line.stream()
              .mapToDouble(
                  piece -> piece.box().height() + (piece.kind() == Piece.Kind.TEXT ? 0 : 5))
              .max()
              .orElse(0);
      double shift =
          line.getFirst().style().align().start(new Box(0, 0, right - left, 0), x - left);
      line.replaceAll(
          piece -> piece.at(piece.box().moved(shift, y + (height - piece.box().height()) / 2)));
      y += height;
    }
    lineStart = pieces.size();
    x = left;
    gap = 0;
  }
}
