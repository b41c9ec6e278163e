package dev.fiberscope.ui.draw;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A finished picture. Equal drawings give equal pixels, so an unchanged one is not painted again.
 */
public record Drawing(List<Mark> marks, List<Spot> spots) {
  public static final Drawing BLANK = new Drawing(List.of(), List.of());

  /** An area that stands for something. */
  public record Spot(Box box, Target target) {}

  /** A box outside which the two look the same; none if they do everywhere. */
  Optional<Box> differenceFrom(Drawing other) {
    // Marks are matched in order, since one that changes its turn may cover another.
    List<Mark> theirs = other.marks;
    int ownEnd = marks.size();
    int theirEnd = theirs.size();
    while (Math.min(ownEnd, theirEnd) > 0
        && marks.get(ownEnd - 1).equals(theirs.get(theirEnd - 1))) {
      ownEnd--;
      theirEnd--;
    }
    Box changed = null;
    for (int index = 0; index < Math.max(ownEnd, theirEnd); index++) {
      if (index >= Math.min(ownEnd, theirEnd) || !marks.get(index).equals(theirs.get(index))) {
        changed = index < ownEnd ? widened(changed, marks.get(index)) : changed;
        changed = index < theirEnd ? widened(changed, theirs.get(index)) : changed;
      }
    }
    return Optional.ofNullable(changed);
  }

  /** The spots under a point, topmost first. */
  public Stream<Spot> spotsAt(double x, double y) {
    return spots.reversed().stream().filter(spot -> spot.box.contains(x, y));
  }

  public Stream<Mark.Label> labels() {
    return marks.stream().filter(Mark.Label.class::isInstance).map(Mark.Label.class::cast);
  }

  private static Box widened(@Nullable Box box, Mark mark) {
    return box == null ? mark.extent() : box.union(mark.extent());
  }
}
