package dev.fiberscope.layout;

import dev.fiberscope.layout.LayoutBox.Kind;
import dev.fiberscope.layout.LineItems.Item;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One line, which sets what is on it against a common baseline. */
final class Line {
  /** Something on the line, whose baseline is {@code drop} below the line's. */
  private static final class Part {
    final LayoutBox box;
    final double x;
    final double drop;
    final @Nullable Piece atom;
    final StringBuilder text = new StringBuilder();
    final List<Part> parts = new ArrayList<>();
    double right;

    Part(LayoutBox box, double x, double drop, @Nullable Piece atom) {
      this.box = box;
      this.x = x;
      this.drop = drop;
      this.atom = atom;
    }
  }

  private final List<Part> open = new ArrayList<>();
  private final double whole;
  private double x;
  private double above = Double.NEGATIVE_INFINITY;
  private double below = Double.NEGATIVE_INFINITY;
  private double hangingFromTop;
  private double standingOnBottom;
  private boolean isEmpty = true;

  /** {@code continued} are the inline boxes that the line before left open. */
  Line(LayoutBox box, double whole, double x, List<LayoutBox> continued) {
    this.whole = whole;
    this.x = x;
    open.add(new Part(box, x, 0, null));
    reach(box.lettering().above(), box.lettering().below());
    continued.forEach(inline -> open(inline, x));
  }

  void add(Item item, @Nullable Piece atom) {
    LayoutBox box = item.box();
    Part parent = open.getLast();
    switch (item.sort()) {
      case WORD, SPACE -> addText(item, parent);
      case OPEN -> open(box, x + box.frame(whole).margin().left());
      case CLOSE -> open.removeLast().right = x + box.frame(whole).inset().right();
      case ATOM -> addAtom(Objects.requireNonNull(atom), parent);
      case ABSOLUTE -> parent.parts.add(new Part(box, x, isEmpty ? 0 : 1, null));
      case BREAK, FLOAT -> {}
    }
    x += item.width();
    isEmpty &=
        item.width() == 0
            && switch (item.sort()) {
              case OPEN, CLOSE, ABSOLUTE -> true;
              default -> false;
            };
  }

  List<LayoutBox> unclosed() {
    return open.stream().skip(1).map(part -> part.box).toList();
  }

  double height() {
    return isEmpty ? 0 : Math.max(above + below, Math.max(hangingFromTop, standingOnBottom));
  }

  /** How far the baseline is below the top. */
  double above() {
    return Math.max(above, standingOnBottom - below);
  }

  List<Piece> pieces(double top) {
    open.forEach(part -> part.right = x);
    return piecesIn(open.getFirst(), top, 0, 0);
  }

  /** The words of one element are one piece, so that a line under them is unbroken. */
  private void addText(Item item, Part parent) {
    if (parent.parts.isEmpty() || parent.parts.getLast().box.kind != Kind.TEXT) {
      parent.parts.add(new Part(item.box(), x, parent.drop, null));
    }
    parent.parts.getLast().text.append(item.text());
    parent.parts.getLast().right = x + item.width();
  }

  private void open(LayoutBox box, double left) {
    Lettering font = box.lettering();
    var part = new Part(box, left, dropOf(box, font.above(), font.below()), null);
    open.getLast().parts.add(part);
    open.add(part);
    reach(font.above() - part.drop, font.below() + part.drop);
  }

  private void addAtom(Piece atom, Part parent) {
    double over = baselineOf(atom);
    double under = atom.outerHeight() - over;
    double drop = dropOf(atom.box(), over, under);
    parent.parts.add(new Part(atom.box(), x, drop, atom));
    switch (atom.box().style.word("vertical-align")) {
      case "top" -> hangingFromTop = Math.max(hangingFromTop, atom.outerHeight());
      case "bottom" -> standingOnBottom = Math.max(standingOnBottom, atom.outerHeight());
      default -> reach(over - drop, under + drop);
    }
  }

  private double dropOf(LayoutBox box, double over, double under) {
    Part parent = open.getLast();
    Lettering font = parent.box.lettering();
    return parent.drop
        + switch (box.style.word("vertical-align")) {
          case "middle" -> (over - under) / 2 - font.size() / 4;
          case "text-top" -> over - font.ascent();
          case "text-bottom" -> font.descent() - under;
          case "sub" -> font.size() / 5 + 1;
          case "super" -> -font.size() / 3 - 1;
          default -> -box.style.length("vertical-align", box.lettering().lineHeight(), 0);
        };
  }

  /** From the top of its margin. An empty button stands on the bottom of its content. */
  private static double baselineOf(Piece atom) {
    LayoutBox box = atom.box();
    boolean isButton = box.element.tag().equals("button");
    double own =
        box.kind != Kind.BLOCKS && box.kind != Kind.LINES
            ? atom.baseline()
            : box.clips && !isButton ? Double.NaN : atom.lastBaseline();
    double top = atom.frame().margin().top();
    return Sizes.or(
        top + own,
        isButton ? top + atom.height() - atom.frame().inset().bottom() : atom.outerHeight());
  }

  private void reach(double over, double under) {
    above = Math.max(above, over);
    below = Math.max(below, under);
  }

  /** Places them from the corner of their parent's content. */
  private List<Piece> piecesIn(Part parent, double top, double cornerX, double cornerY) {
    List<Piece> pieces = new ArrayList<>();
    for (Part part : parent.parts) {
      Piece piece = pieceOf(part, top);
      pieces.add(piece.at(piece.x() - cornerX, piece.y() - cornerY));
    }
    return pieces;
  }

  private Piece pieceOf(Part part, double top) {
    LayoutBox box = part.box;
    if (box.absolute) {
      /* A block would have gone below what the line already held. */
      boolean inline =
          LayoutBox.isInline(box.style) || box.style.word("display").startsWith("inline-");
      return inline
          ? Piece.marking(box, part.x, top)
          : Piece.marking(box, 0, top + part.drop * height());
    }
    double baseline = top + above() + part.drop;
    Piece atom = part.atom;
    if (atom != null) {
      double y =
          switch (box.style.word("vertical-align")) {
            case "top" -> top;
            case "bottom" -> top + height() - atom.outerHeight();
            default -> baseline - baselineOf(atom);
          };
      return atom.at(part.x + atom.frame().margin().left(), y + atom.frame().margin().top());
    }
    Frame frame = box.frame(whole);
    Lettering font = box.lettering();
    double y = isEmpty ? top : baseline - font.ascent();
    double height = isEmpty ? 0 : font.ascent() + font.descent();
    return new Piece(
        box,
        part.text.toString(),
        part.x,
        y - frame.inset().top(),
        part.right - part.x,
        height + frame.inset().down(),
        frame,
        frame.inset().top(),
        Content.of(
            piecesIn(part, top, part.x + frame.inset().left(), y),
            height,
            font.ascent(),
            font.ascent()));
  }
}
