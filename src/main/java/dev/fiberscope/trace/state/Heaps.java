package dev.fiberscope.trace.state;

import dev.fiberscope.trace.SchedulerEvent.Queue;
import dev.fiberscope.trace.TaskInfo;
import io.vavr.collection.Vector;

/** The Scheduler's two heaps, each as its array. */
public record Heaps(Vector<TaskInfo> taskQueue, Vector<TaskInfo> timerQueue) {
  static final Heaps EMPTY = new Heaps(Vector.empty(), Vector.empty());

  public Vector<TaskInfo> of(Queue queue) {
    return queue == Queue.TASK_QUEUE ? taskQueue : timerQueue;
  }

  Heaps append(Queue queue, TaskInfo task) {
    return with(queue, of(queue).append(task));
  }

  Heaps removeTop(Queue queue) {
    Vector<TaskInfo> heap = of(queue);
    return with(queue, heap.update(0, heap.last()).init());
  }

  Heaps promote() {
    return removeTop(Queue.TIMER_QUEUE).append(Queue.TASK_QUEUE, timerQueue.head());
  }

  Heaps sift(Queue queue, int from, int to) {
    Vector<TaskInfo> old = of(queue);
    Vector<TaskInfo> heap = old;
    // Of two slots on one branch only the lower knows the way to the other.
    for (int child = Math.max(from, to); child > Math.min(from, to); child = (child - 1) / 2) {
      int parent = (child - 1) / 2;
      heap = from > to ? heap.update(child, old.get(parent)) : heap.update(parent, old.get(child));
    }
    return with(queue, heap.update(to, old.get(from)));
  }

  private Heaps with(Queue queue, Vector<TaskInfo> heap) {
    return queue == Queue.TASK_QUEUE ? new Heaps(heap, timerQueue) : new Heaps(taskQueue, heap);
  }
}
