package dev.fiberscope.trace.state;

import static java.util.Objects.requireNonNull;

import dev.fiberscope.trace.FiberInfo;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** How the fibers of a run are related. A fiber keeps one parent for as long as it lives. */
public final class Lineage {
  /** The parent of a root. */
  public static final int NONE = -1;

  /** A shorter list of children is indexed when it is asked for. */
  private static final int LONG_LIST = 64;

  private static final class Member {
    final int parent;
    final int depth;
    final int root;
    int deepest;

    Member(int parent, int depth, int root) {
      this.parent = parent;
      this.depth = depth;
      this.root = root;
      this.deepest = depth;
    }
  }

  private final Map<Integer, Member> members = new HashMap<>();
  private final List<Member> unmeasured = new ArrayList<>();

  private final IdentityHashMap<List<FiberInfo>, Siblings> longLists = new IdentityHashMap<>();

  private int deepest;

  Lineage() {}

  /** How many levels the tallest tree ever has. */
  public int levels() {
    return deepest + 1;
  }

  public boolean has(int fiber) {
    return members.containsKey(fiber);
  }

  public int parentOf(int fiber) {
    return member(fiber).parent;
  }

  public int rootOf(int fiber) {
    return member(fiber).root;
  }

  /** A root has depth 0. */
  public int depthOf(int fiber) {
    return member(fiber).depth;
  }

  /** The greatest depth that any fiber beneath this one ever has. */
  public int deepestUnder(int fiber) {
    return member(fiber).deepest;
  }

  public Siblings index(List<FiberInfo> children) {
    Siblings known = longLists.get(children);
    return known == null ? new Siblings(children) : known;
  }

  void addRoot(int root) {
    members.put(root, new Member(NONE, 0, root));
  }

  void addChildren(int fiber, List<FiberInfo> children) {
    Member parent = member(fiber);
    int depth = parent.depth + 1;
    for (FiberInfo child : children) {
      if (!has(child.id())) {
        unmeasured.add(new Member(fiber, depth, parent.root));
        members.put(child.id(), unmeasured.getLast());
      }
    }

    if (children.size() >= LONG_LIST) {
      longLists.computeIfAbsent(children, Siblings::new);
    }
  }

  /**
   * Hands each new fiber's depth up to its ancestors. The deepest go first, so each is told once.
   */
  void measureDepths() {
    unmeasured.sort(Comparator.comparingInt(member -> -member.depth));
    for (Member child : unmeasured) {
      deepest = Math.max(deepest, child.depth);
      for (int above = child.parent;
          above != NONE && member(above).deepest < child.depth;
          above = member(above).parent) {
        member(above).deepest = child.depth;
      }
    }
    unmeasured.clear();
  }

  private Member member(int fiber) {
    return requireNonNull(members.get(fiber));
  }
}
