package dev.fiberscope.layout;

import dev.fiberscope.layout.LayoutBox.Kind;
import java.util.ArrayList;
import java.util.List;

/** Stacks blocks, and collapses the margins that meet. A height that is not known is NaN. */
record BlockFlow(LayoutBox box, double width, double height, Floats floats) {
  /** Margins that meet: the largest counts, and so does the most negative. */
  private record Gap(double positive, double negative) {
    static final Gap NONE = new Gap(0, 0);

    Gap with(double margin) {
      return new Gap(Math.max(positive, margin), Math.min(negative, margin));
    }

    double size() {
      return positive + negative;
    }
  }

  static Widths widths(LayoutBox box) {
    Widths widths = Widths.NONE;
    double floated = 0;
    for (LayoutBox child : box.children) {
      if (!child.absolute) {
        Widths asked = Sizes.asked(child);
        floated = clears(child) ? 0 : floated;
        widths = widths.max(new Widths(asked.least(), floated + asked.most()));
        floated = child.floats ? floated + asked.most() : 0;
      }
    }
    return widths;
  }

  /** If the box is {@code open}, its parent has set the margins that pass through its edges. */
  Content layOut(boolean open, double outerWidth) {
    List<Piece> pieces = new ArrayList<>(box.children.size());
    boolean atTop = open && isOpen(box, true, outerWidth);
    Gap gap = Gap.NONE;
    double y = 0;
    for (LayoutBox child : box.children) {
      if (!child.isInFlow()) {
        double top = atTop ? 0 : y + gap.size();
        pieces.add(
            child.absolute
                ? Piece.marking(child, 0, top)
                : floats.place(Flow.fitted(child, width, height), top, width));
        continue;
      }
      gap = through(child, true, gap, width);
      Piece piece =
          place(
              child,
              Math.max(atTop ? 0 : y + gap.size(), floats.bottom(child.style.word("clear"))));
      pieces.add(piece);
      if (!isEmpty(child, width)) {
        y = piece.y() + piece.height();
        gap = Gap.NONE;
        atTop = false;
      }
      gap = through(child, false, gap, width);
    }
    return Content.of(
        pieces,
        Math.max(0, atTop || (open && isOpen(box, false, outerWidth)) ? y : y + gap.size()));
  }

  private Piece place(LayoutBox child, double from) {
    double top =
        child.porous || floats.bottom("both") <= from
            ? from
            : floats.firstFit(from, Sizes.asked(child).least(), width);
    Floats.Room room = child.porous ? new Floats.Room(0, width) : floats.roomAt(top, width);
    double own = Sizes.width(child, room.width(), Sizes.fills(child), width, height);
    Edges margin = child.frame(width).margin();
    double x =
        room.left()
            + margin.left()
            + Alignment.byMargins(child, true, room.width() - own - margin.across(), 0);
    return Flow.layOut(
            child,
            new Space(own, Double.NaN, width, height, true),
            child.porous ? floats.moved(x, top) : new Floats())
        .at(x, top);
  }

  /** Adds a box's top or bottom margin, and those inside it that meet that one. */
  private static Gap through(LayoutBox box, boolean top, Gap gap, double whole) {
    Edges margin = box.frame(whole).margin();
    Gap sum = gap.with(top ? margin.top() : margin.bottom());
    if (box.kind == Kind.BLOCKS && isOpen(box, top, whole)) {
      for (LayoutBox child : top ? box.children : box.children.reversed()) {
        if (child.isInFlow()) {
          sum = through(child, top, sum, whole);
          if (!isEmpty(child, whole)) {
            break;
          }
          Edges inner = child.frame(whole).margin();
          sum = sum.with(top ? inner.bottom() : inner.top());
        }
      }
    }
    return sum;
  }

  private static boolean isOpen(LayoutBox box, boolean top, double whole) {
    Edges inset = box.frame(whole).inset();
    return box.porous
        && (top
            ? inset.top() == 0
            : inset.bottom() == 0 && Double.isNaN(box.style.length("height", 1)));
  }

  /** Whether margins collapse right through it. */
  private static boolean isEmpty(LayoutBox box, double whole) {
    return box.kind == Kind.BLOCKS
        && box.porous
        && box.frame(whole).inset().down() == 0
        && box.style.length("height", 1, 0) == 0
        && box.style.length("min-height", 1, 0) == 0
        && Double.isNaN(Sizes.ratio(box))
        && !clears(box)
        && box.children.stream().allMatch(child -> !child.isInFlow() || isEmpty(child, whole));
  }

  private static boolean clears(LayoutBox box) {
    return !box.style.is("clear", "") && !box.style.is("clear", "none");
  }
}
