package dev.fiberscope.layout;

/** Lays out a box that is positioned absolutely, once the size of its containing block is known. */
final class AbsoluteFlow {
  private AbsoluteFlow() {}

  /** It stays at {@code restX} or {@code restY} where no offset says otherwise. */
  static Piece layOut(LayoutBox box, double width, double height, double restX, double restY) {
    double left = box.style.length("left", width);
    double right = box.style.length("right", width);
    double top = box.style.length("top", height);
    double bottom = box.style.length("bottom", height);
    double room = width - Sizes.or(left, Double.isNaN(right) ? restX : 0) - Sizes.or(right, 0);
    Space space =
        Space.of(
            Sizes.width(box, room, !Double.isNaN(left + right) && Sizes.fills(box), width, height),
            width,
            height);
    Edges margin = box.frame(width).margin();
    boolean stretches =
        Sizes.fills(box)
            && Double.isNaN(box.style.length("height", height))
            && !box.style.word("height").endsWith("content");
    double between =
        Sizes.limitHeight(box, Math.max(0, height - top - bottom - margin.down()), width, height);
    Piece piece = Flow.layOut(box, stretches ? space.withHeight(between) : space);
    return piece.at(
        margin.left() + start(box, true, left, right, width - piece.outerWidth(), restX),
        margin.top() + start(box, false, top, bottom, height - piece.outerHeight(), restY));
  }

  private static double start(
      LayoutBox box, boolean across, double before, double after, double spare, double rest) {
    return Double.isNaN(before + after)
        ? Sizes.or(before, Sizes.or(spare - after, rest))
        : before + Alignment.byMargins(box, across, spare - before - after, 0);
  }
}
