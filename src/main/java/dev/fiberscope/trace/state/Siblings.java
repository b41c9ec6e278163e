package dev.fiberscope.trace.state;

import dev.fiberscope.trace.Bisection;
import dev.fiberscope.trace.FiberInfo;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The children of one fiber, indexed so that a long list need not be read through. */
public final class Siblings {
  private final List<FiberInfo> fibers;

  /** Each fiber's id above its position, sorted. */
  private final long[] positions;

  /** Where each run of fibers with one name ends. */
  private final int[] runEnds;

  Siblings(List<FiberInfo> fibers) {
    this.fibers = fibers;
    this.positions = new long[fibers.size()];
    Arrays.setAll(positions, at -> (long) fibers.get(at).id() << Integer.SIZE | at);
    Arrays.sort(positions);
    this.runEnds =
        IntStream.rangeClosed(1, fibers.size())
            .filter(
                at ->
                    at == fibers.size() || !fibers.get(at).name().equals(fibers.get(at - 1).name()))
            .toArray();
  }

  public List<FiberInfo> fibers() {
    return fibers;
  }

  /** A fiber's position, or -1. */
  public int positionOf(int fiber) {
    int at = Bisection.first(positions.length, index -> positions[index] >> Integer.SIZE >= fiber);
    return at < positions.length && positions[at] >> Integer.SIZE == fiber
        ? (int) positions[at]
        : -1;
  }

  /** The first later position that holds a fiber of another name, or else the size. */
  public int endOfRun(int position) {
    return runEnds[Bisection.first(runEnds.length, index -> runEnds[index] > position)];
  }
}
