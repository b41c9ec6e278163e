package dev.fiberscope.export.web.keyframes;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/**
 * The key frames of one beat, as figures that come, change and go. Frame 0 is the last one of the
 * beat before, and is never shown.
 *
 * @param lives in the order in which they are painted
 */
record Move(int frames, List<Life> lives) {
  /** One figure in each frame from {@code first} on, for as long as it is there. */
  record Life(int first, List<Figure> figures) {
    boolean isStill() {
      return figures.stream().allMatch(figures.getFirst()::equals);
    }
  }

  static Move through(List<List<Figure>> frames) {
    List<Life> all = List.of();
    List<Life> present = List.of();
    for (int frame = 0; frame < frames.size(); frame++) {
      List<Figure> figures = frames.get(frame);
      int[] pairs = Pairing.of(frame == 0 ? List.of() : frames.get(frame - 1), figures, frame > 1);
      List<Life> merged = new ArrayList<>();
      List<Life> next = new ArrayList<>();
      Iterator<Life> earlier = all.iterator();
      for (int at = 0; at < figures.size(); at++) {
        Life life;
        if (pairs[at] == Pairing.NONE) {
          life = new Life(frame, new ArrayList<>());
          merged.add(life);
        } else {
          life = present.get(pairs[at]);
          copyThrough(life, earlier, merged);
        }
        // One that has not changed is kept once.
        Figure figure = figures.get(at);
        life.figures.add(
            !life.figures.isEmpty() && life.figures.getLast().equals(figure)
                ? life.figures.getLast()
                : figure);
        next.add(life);
      }
      earlier.forEachRemaining(merged::add);
      all = merged;
      present = next;
    }
    return new Move(frames.size(), all);
  }

  @SuppressWarnings("ReferenceEquality") // Equal figures may be painted twice.
  private static void copyThrough(Life last, Iterator<Life> from, List<Life> to) {
    do {
      to.add(from.next());
    } while (to.getLast() != last);
  }
}
