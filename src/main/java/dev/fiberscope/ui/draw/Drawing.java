package dev.fiberscope.ui.draw;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A finished picture. Equal drawings give equal pixels, so an unchanged one is not painted again.
 */
public record Drawing(List<Mark> marks, List<Spot> spots) {
  public static final Drawing BLANK = new Drawing(List.of(), List.of());

  /** An area that stands for something. */
  public record Spot(Box box, Target target) {}

  /** A box outside which the two look the same; none if they do everywhere. */
  Optional<Box> differenceFrom(Drawing other) {
    if (marks.equals(other.marks)) {
      return Optional.empty();
    }
    // Marks are matched in order, since one that changes its turn may cover another.
    Map<Mark, Integer> places = new HashMap<>();
    for (int index = other.marks.size() - 1; index >= 0; index--) {
      places.put(other.marks.get(index), index);
    }
    List<Mark> changed = new ArrayList<>();
    int next = 0;
    for (Mark mark : marks) {
      boolean follows = next < other.marks.size() && mark.equals(other.marks.get(next));
      int place = follows ? next : places.getOrDefault(mark, -1);
      if (place < next) {
        changed.add(mark);
      } else {
        changed.addAll(other.marks.subList(next, place));
        next = place + 1;
      }
    }
    changed.addAll(other.marks.subList(next, other.marks.size()));
    return changed.stream().map(Mark::extent).reduce(Box::union);
  }

  /** The spots under a point, topmost first. */
  public Stream<Spot> spotsAt(double x, double y) {
    return spots.reversed().stream().filter(spot -> spot.box.contains(x, y));
  }

  public Stream<Mark.Label> labels() {
    return marks.stream().filter(Mark.Label.class::isInstance).map(Mark.Label.class::cast);
  }
}
