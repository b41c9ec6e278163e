package dev.fiberscope.reconciler;

/** Hands out lanes of one kind in turn, so that unrelated work can finish apart. */
final class LanePool {
  final int all;
  private int next;

  /** The pool of {@code count} lanes that starts {@code offset} lanes into {@code kind}. */
  LanePool(int kind, int offset, int count) {
    this.next = Lanes.mostUrgent(kind) << offset;
    this.all = next * ((1 << count) - 1);
  }

  int claim() {
    int lane = next;
    next = Lanes.overlap(lane << 1, all) ? lane << 1 : Lanes.mostUrgent(all);
    return lane;
  }
}
