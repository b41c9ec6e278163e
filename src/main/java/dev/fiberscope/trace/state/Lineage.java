package dev.fiberscope.trace.state;

import static java.util.Objects.requireNonNull;

import dev.fiberscope.trace.FiberInfo;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;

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

  /** Each fiber comes after its parent. */
  private final LinkedHashMap<Integer, Member> members = new LinkedHashMap<>();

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
      members.computeIfAbsent(child.id(), _ -> new Member(fiber, depth, parent.root));
    }

    if (children.size() >= LONG_LIST) {
      longLists.computeIfAbsent(children, Siblings::new);
    }
  }

  /** Once all are known, hands each fiber's depth up to its ancestors in one pass. */
  void measureDepths() {
    for (Member child : members.sequencedValues().reversed()) {
      deepest = Math.max(deepest, child.depth);
      if (child.parent != NONE) {
        Member parent = member(child.parent);
        parent.deepest = Math.max(parent.deepest, child.deepest);
      }
    }
  }

  private Member member(int fiber) {
    return requireNonNull(members.get(fiber));
  }
}
