package dev.fiberscope.trace.state;

import dev.fiberscope.trace.SchedulerEvent.Queue;
import dev.fiberscope.trace.TaskInfo;

/** The Scheduler's two heaps. */
public record Heaps(Heap taskQueue, Heap timerQueue) {
  static final Heaps EMPTY = new Heaps(Heap.EMPTY, Heap.EMPTY);

  public Heap of(Queue queue) {
    return queue == Queue.TASK_QUEUE ? taskQueue : timerQueue;
  }

  Heaps append(Queue queue, TaskInfo task) {
    return with(queue, of(queue).append(task));
  }

  Heaps removeTop(Queue queue) {
    return with(queue, of(queue).removeTop());
  }

  Heaps promote() {
    return new Heaps(taskQueue.append(timerQueue.getFirst()), timerQueue.removeTop());
  }

  Heaps sift(Queue queue, int from, int to) {
    return with(queue, of(queue).sift(from, to));
  }

  private Heaps with(Queue queue, Heap heap) {
    return queue == Queue.TASK_QUEUE ? new Heaps(heap, timerQueue) : new Heaps(taskQueue, heap);
  }
}
