package dev.fiberscope.reconciler.fiber;

import java.util.HashMap;
import java.util.Map;

/** Remembers which step of the trace asked for work in each lane. */
public final class LaneCauses {
  private final Map<Integer, Integer> steps = new HashMap<>();

  public void note(int lanes, int step) {
    Lanes.forEach(lanes, lane -> steps.put(lane, step));
  }

  /** The step behind the most urgent of these lanes that has one. */
  public int of(int lanes, int otherwise) {
    for (int left = lanes; left != Lanes.NONE; left &= left - 1) {
      Integer step = steps.get(Lanes.mostUrgent(left));
      if (step != null) {
        return step;
      }
    }
    return otherwise;
  }
}
