package dev.fiberscope.script.engine.loop;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** Gives each variable of a loop a JVM local, and notes those that live outside the loop. */
final class Locals {
  static final int VALUES = 0;
  static final int BUDGET = 1;
  static final int COUNT = 3;
  static final int COMMITTED = 5;

  private final Scope scope;
  private final Map<String, Integer> outer = new LinkedHashMap<>();
  private final Set<String> written = new HashSet<>();
  private final Deque<Map<String, Inner>> blocks = new ArrayDeque<>();
  private int nextSlot = COMMITTED + 2;

  private record Inner(int slot, boolean constant) {}

  Locals(Scope scope) {
    this.scope = scope;
  }

  /** The slots of the variables from outside, in a fixed order. */
  Map<String, Integer> outer() {
    return outer;
  }

  Set<String> written() {
    return written;
  }

  void openBlock() {
    blocks.push(new HashMap<>());
  }

  void closeBlock() {
    blocks.pop();
  }

  int declare(String name, boolean constant) {
    int slot = newSlot();
    blocks.element().put(name, new Inner(slot, constant));
    return slot;
  }

  int slotOf(String name, boolean writing) {
    for (Map<String, Inner> block : blocks) {
      Inner inner = block.get(name);
      if (inner != null) {
        NotArithmetic.unless(!writing || !inner.constant());
        return inner.slot();
      }
    }
    NotArithmetic.unless(scope.number(name).isPresent() && (!writing || scope.isWritable(name)));
    if (writing) {
      written.add(name);
    }
    return outer.computeIfAbsent(name, _ -> newSlot());
  }

  private int newSlot() {
    nextSlot += 2;
    return nextSlot - 2;
  }
}
