package dev.fiberscope.trace.state;

import static java.util.Objects.requireNonNull;

import dev.fiberscope.trace.TaskInfo;
import java.util.AbstractList;
import java.util.Objects;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * One of the Scheduler's heaps, read as its array. It is held as the tree that it stands for, so a
 * sift copies one branch and shares the rest with the heap before it.
 */
public final class Heap extends AbstractList<TaskInfo> {
  static final Heap EMPTY = new Heap(null, 0);

  private record Node(TaskInfo task, @Nullable Node left, @Nullable Node right) {
    @Nullable Node child(boolean onRight) {
      return onRight ? right : left;
    }

    Node with(TaskInfo newTask, boolean onRight, @Nullable Node child) {
      return onRight ? new Node(newTask, left, child) : new Node(newTask, child, right);
    }
  }

  private final @Nullable Node top;
  private final int size;

  private Heap(@Nullable Node top, int size) {
    this.top = top;
    this.size = size;
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public TaskInfo get(int slot) {
    return branchTo(Objects.checkIndex(slot, size), depthOf(slot))[depthOf(slot)].task;
  }

  Heap append(TaskInfo task) {
    int depth = depthOf(size);
    Node[] branch = branchTo(size, depth - 1);
    return new Heap(
        rebuild(size, branch, new Node(task, null, null), level -> branch[level].task), size + 1);
  }

  /** The last task takes the top's slot. */
  Heap removeTop() {
    Node[] branch = branchTo(size - 1, depthOf(size - 1));
    TaskInfo last = branch[branch.length - 1].task;
    return new Heap(
        rebuild(size - 1, branch, null, level -> level == 0 ? last : branch[level].task), size - 1);
  }

  /** One task moves along a branch, and those between each move one level the other way. */
  Heap sift(int from, int to) {
    int lower = Math.max(from, to);
    int start = depthOf(from);
    int end = depthOf(to);
    Node[] branch = branchTo(lower, depthOf(lower));
    IntFunction<TaskInfo> taskAt =
        level -> {
          boolean passed = level >= Math.min(start, end);
          return branch[level == end ? start : passed ? level + Integer.signum(end - start) : level]
              .task;
        };
    Node bottom = branch[branch.length - 1];
    return new Heap(
        rebuild(
            lower,
            branch,
            new Node(taskAt.apply(branch.length - 1), bottom.left, bottom.right),
            taskAt),
        size);
  }

  /** The nodes from the top towards a slot, down to a level. */
  private Node[] branchTo(int slot, int lastLevel) {
    var branch = new Node[lastLevel + 1];
    for (int level = 0; level <= lastLevel; level++) {
      branch[level] =
          requireNonNull(level == 0 ? top : branch[level - 1].child(turnsRight(slot, level - 1)));
    }
    return branch;
  }

  /** A new top, with another node in a slot and these tasks on the way down to it. */
  private static @Nullable Node rebuild(
      int slot, Node[] branch, @Nullable Node inSlot, IntFunction<TaskInfo> taskAt) {
    Node node = inSlot;
    for (int level = depthOf(slot) - 1; level >= 0; level--) {
      node = branch[level].with(taskAt.apply(level), turnsRight(slot, level), node);
    }
    return node;
  }

  /** Counted from 1, a slot's binary digits spell the way to it. */
  private static boolean turnsRight(int slot, int level) {
    return (((slot + 1) >> (depthOf(slot) - 1 - level)) & 1) == 1;
  }

  private static int depthOf(int slot) {
    return Integer.SIZE - 1 - Integer.numberOfLeadingZeros(slot + 1);
  }
}
