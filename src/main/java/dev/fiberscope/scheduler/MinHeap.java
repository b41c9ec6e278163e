package dev.fiberscope.scheduler;

import dev.fiberscope.trace.Recorder;
import dev.fiberscope.trace.SchedulerEvent.Queue;
import dev.fiberscope.trace.SchedulerEvent.Sifted;
import dev.fiberscope.trace.SchedulerEvent.TaskPopped;
import dev.fiberscope.trace.TaskInfo;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A binary min-heap of tasks in an array, with ties broken by id. Changing and sifting are separate
 * calls so that each can be watched.
 */
final class MinHeap {
  /** In a larger heap no one can follow single swaps, so a whole sift is one step. */
  private static final int WATCHABLE_SIZE = 63;

  private final List<Task> slots = new ArrayList<>();
  private final Queue queue;
  private final Recorder recorder;

  MinHeap(Queue queue, Recorder recorder) {
    this.queue = queue;
    this.recorder = recorder;
  }

  @Nullable Task peek() {
    return slots.isEmpty() ? null : slots.getFirst();
  }

  /** Puts a task in the last slot. {@link #siftUp} must follow. */
  void append(Task task) {
    slots.add(task);
  }

  /** Replaces the top task with the last one. {@link #siftDown} must follow. */
  void removeTop() {
    Task last = slots.removeLast();
    if (!slots.isEmpty()) {
      slots.set(0, last);
    }
  }

  void pop() {
    recorder.record(new TaskPopped(queue, slots.getFirst().id()));
    removeTop();
    siftDown();
  }

  void siftUp() {
    sift(
        slots.size() - 1,
        slot -> slot > 0 && precedes(slot, (slot - 1) / 2) ? (slot - 1) / 2 : slot);
  }

  void siftDown() {
    sift(0, slot -> earlier(earlier(slot, 2 * slot + 1), 2 * slot + 2));
  }

  private void sift(int start, IntUnaryOperator betterSlot) {
    boolean watchable = slots.size() <= WATCHABLE_SIZE;
    int slot = start;
    for (int next; (next = betterSlot.applyAsInt(slot)) != slot; slot = next) {
      Collections.swap(slots, slot, next);
      if (watchable) {
        recorder.record(new Sifted(queue, slot, next));
      }
    }
    if (!watchable && slot != start) {
      recorder.record(new Sifted(queue, start, slot));
    }
  }

  private int earlier(int slot, int child) {
    return child < slots.size() && precedes(child, slot) ? child : slot;
  }

  private boolean precedes(int slot, int other) {
    TaskInfo a = slots.get(slot).info();
    TaskInfo b = slots.get(other).info();
    int order = Double.compare(a.sortIndex(queue), b.sortIndex(queue));
    return order != 0 ? order < 0 : a.id() < b.id();
  }
}
