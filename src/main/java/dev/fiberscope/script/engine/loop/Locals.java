package dev.fiberscope.script.engine.loop;

import com.oracle.js.parser.ir.BaseNode;
import com.oracle.js.parser.ir.IdentNode;
import com.oracle.js.parser.ir.Node;
import java.lang.classfile.CodeBuilder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives each variable of a loop a JVM local, and notes those that live outside the loop. */
final class Locals {
  static final int VALUES = 0;
  static final int BUDGET = 1;
  static final int COUNT = 3;

  /** How much deeper a recursion may go. A loop has its objects in this slot. */
  static final int DEPTH_LEFT = 5;

  static final int OBJECTS = DEPTH_LEFT;

  private final Scope scope;
  private final Map<String, Integer> outer = new LinkedHashMap<>();
  private final Set<String> written = new HashSet<>();
  private final Deque<Map<String, Inner>> blocks = new ArrayDeque<>();
  private final List<Function<Scope, Object>> objects = new ArrayList<>();
  private final Set<String> owners;
  private int nextSlot = DEPTH_LEFT + 2;

  private record Inner(int slot, boolean constant) {}

  /** A variable that {@code code} reads a member of holds an object, and any other a number. */
  Locals(Scope scope, Node code) {
    this.owners =
        SyntaxTrees.all(BaseNode.class, code)
            .flatMap(
                member ->
                    member.getBase() instanceof IdentNode owner
                        ? Stream.of(owner.getName())
                        : Stream.empty())
            .collect(Collectors.toSet());
    this.scope = scope;
  }

  /** The slots of the variables from outside, in a fixed order. */
  Map<String, Integer> outer() {
    return outer;
  }

  Set<String> written() {
    return written;
  }

  /** What makes each item of the array in {@link #OBJECTS}, whenever the compiled code starts. */
  List<Function<Scope, Object>> objects() {
    return objects;
  }

  boolean holdsObject(String name) {
    return owners.contains(name);
  }

  /** Leaves an object on the stack, which is made anew whenever the compiled code starts. */
  Consumer<CodeBuilder> given(Function<Scope, Object> object) {
    int index = objects.size();
    objects.add(object);
    return code -> code.aload(OBJECTS).loadConstant(index).aaload();
  }

  /** Leaves the object in a variable on the stack. */
  Consumer<CodeBuilder> object(String name) {
    Inner inner = inner(name);
    return inner == null ? given(now -> now.value(name)) : code -> code.aload(inner.slot());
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
    NotArithmetic.unless(!holdsObject(name));
    Inner inner = inner(name);
    if (inner != null) {
      NotArithmetic.unless(!writing || !inner.constant());
      return inner.slot();
    }
    NotArithmetic.unless(scope.number(name).isPresent() && (!writing || scope.isWritable(name)));
    if (writing) {
      written.add(name);
    }
    return outer.computeIfAbsent(name, _ -> newSlot());
  }

  private @Nullable Inner inner(String name) {
    return blocks.stream()
        .map(block -> block.get(name))
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }

  private int newSlot() {
    nextSlot += 2;
    return nextSlot - 2;
  }
}
