package dev.fiberscope.host.node;

import dev.fiberscope.host.QueuedJob;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** The jobs of one phase, soonest first. */
final class PhaseQueue {
  private final Queue<Handle> handles =
      new PriorityQueue<>(Comparator.comparing(Handle::job, QueuedJob.SOONEST_FIRST));
  private int references;

  Handle add(QueuedJob job) {
    Handle handle = new Handle(this, job);
    handle.setReferenced(true);
    handles.add(handle);
    return handle;
  }

  boolean keepsAlive() {
    return references > 0;
  }

  @Nullable Handle peek() {
    while (!handles.isEmpty() && !handles.element().job().isWaiting()) {
      handles.remove();
    }
    return handles.peek();
  }

  /** Takes what is due. Whatever those jobs add must wait for the next turn. */
  List<Handle> takeDue(double now) {
    List<Handle> due = new ArrayList<>();
    for (Handle next = peek(); next != null && next.job().due() <= now; next = peek()) {
      due.add(handles.remove());
    }
    return due;
  }

  void countReference(int change) {
    references += change;
  }
}
