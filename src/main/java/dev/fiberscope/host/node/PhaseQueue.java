package dev.fiberscope.host.node;

import dev.fiberscope.host.QueuedJob;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** The jobs of one phase, soonest first. */
final class PhaseQueue {
  private final Queue<Handle> handles =
      new PriorityQueue<>(Comparator.comparing(Handle::job, QueuedJob.SOONEST_FIRST));
  private final Map<Double, QueuedJob> lastOfList = new HashMap<>();
  private int references;

  Handle add(QueuedJob job) {
    return add(job, 0);
  }

  Handle add(QueuedJob job, double list) {
    Handle handle = new Handle(this, job, list);
    handle.setReferenced(true);
    handles.add(handle);
    lastOfList.put(list, job);
    return handle;
  }

  /** A list runs in the order of adding, so no job in it is due before the one ahead. */
  double dueInList(double list, double wanted) {
    QueuedJob ahead = lastOfList.get(list);
    return (ahead != null && ahead.isWaiting()) ? Math.max(wanted, ahead.due()) : wanted;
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

  /** Takes what is due, a whole list at a time. What those jobs add waits for the next turn. */
  List<Handle> takeDue(double now) {
    Map<Double, List<Handle>> lists = new LinkedHashMap<>();
    for (Handle next = peek(); next != null && next.job().due() <= now; next = peek()) {
      lists.computeIfAbsent(next.list(), _ -> new ArrayList<>()).add(handles.remove());
    }
    return lists.values().stream().flatMap(List::stream).toList();
  }

  void countReference(int change) {
    references += change;
  }
}
